#pragma once

#include <QObject>
#include "editor/document/Job.h"
#include "editor/export/Batch.h"

namespace inkfrost {

class Document;
class Messages;
class Tabs;

/// Exports a material that asks for it, and its open variants that do, whenever it is saved. It replaces no file that
/// the user has changed.
class ExportOnSave : public QObject {
    Q_OBJECT
public:
    ExportOnSave(const Tabs& tabs, Messages& messages);

    void follow(const Document& saved);

private:
    void startNext();

    const Tabs& tabs_;
    Messages& messages_;
    /// By target, folder and material's file. A newer save replaces one that still waits.
    std::map<std::tuple<std::string, std::filesystem::path, std::filesystem::path>, std::shared_ptr<const Material>>
        waiting_;
    Job job_;
};

} // namespace inkfrost
