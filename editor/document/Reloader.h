#pragma once

#include "editor/document/FileWatcher.h"

namespace inkfrost {

class Document;
class Loader;
class Messages;
class ShownModel;
class Tabs;

/// Reads the model and the open materials again when another program saves them.
class Reloader : public QObject {
    Q_OBJECT
public:
    Reloader(const Tabs& tabs, const ShownModel& model, Loader& loader, Messages& messages);

Q_SIGNALS:
    /// The document has unsaved edits, so it was not reloaded. The user must choose.
    void conflicted(inkfrost::Document* document);

private:
    void watchFiles();
    void follow(const std::filesystem::path& file);

    const Tabs& tabs_;
    const ShownModel& model_;
    Loader& loader_;
    Messages& messages_;
    FileWatcher watcher_;
};

} // namespace inkfrost
