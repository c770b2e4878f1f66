#pragma once

#include <QObject>
#include <set>
#include "editor/document/FileWatcher.h"
#include "editor/document/Job.h"
#include "editor/io/SharedModel.h"

namespace inkfrost {

class Document;
class Messages;
class StageDocument;
class Tabs;

/// The files that the stage's `models` name. Each is read once, in the background, and again when it is saved. One that
/// cannot be read is named, and keeps its place in the stage.
class PlacedModels : public QObject {
    Q_OBJECT

public:
    PlacedModels(StageDocument& stage, const Tabs& tabs, Messages& messages);

    /// Null until it has been read.
    const SharedModel* find(const std::string& source) const;
    bool hasFailed(const std::string& source) const { return failed_.contains(source); }
    /// The material in this file, from its tab by way of `open` if it has one. Null if it cannot be read.
    std::shared_ptr<const Material> material(
        const std::filesystem::path& file,
        const std::function<std::shared_ptr<const Material>(const Document&)>& open) const;

    /// Reads them, and then stands them in a row where the camera looks, as one undo step.
    void add(const std::vector<std::string>& sources, bool hidesFirstModel);
    bool isLoading() const { return job_.isRunning(); }
    void cancel();

Q_SIGNALS:
    void changed();
    void progressed(float share);
    /// The stage's models from this index on.
    void added(int first);

private:
    void follow();
    void load();
    void place();

    StageDocument& stage_;
    const Tabs& tabs_;
    Messages& messages_;
    std::map<std::string, SharedModel> models_;
    std::map<std::filesystem::path, std::shared_ptr<const Material>> materials_;
    std::set<std::string> failed_, stale_;
    std::vector<std::string> waiting_;
    bool hidesFirstModel_ = false;
    FileWatcher watcher_;
    Job job_;
};

} // namespace inkfrost
