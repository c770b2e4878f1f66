#pragma once

#include <QObject>
#include "editor/document/FileWatcher.h"
#include "renderer/material/Variants.h"

namespace inkfrost {

class Messages;
class Tabs;

/// Keeps each open material's base and groups up to date: with their tabs if they are open, otherwise with their files.
class Links : public QObject {
    Q_OBJECT
public:
    Links(const Tabs& tabs, Messages& messages);

private:
    void follow();
    void read(const std::filesystem::path& file);

    const Tabs& tabs_;
    Messages& messages_;
    NewestMaterials newest_;
    std::set<std::filesystem::path> open_;
    FileWatcher watcher_;
    bool following_ = false;
};

} // namespace inkfrost
