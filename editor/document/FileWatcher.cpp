#include "editor/document/FileWatcher.h"

#include <QFileInfo>
#include <QSet>

#include "editor/io/Conversions.h"

namespace inkfrost {

FileWatcher::FileWatcher(QObject* parent) : QObject(parent) {
    pause_.setSingleShot(true);
    pause_.setInterval(200);
    connect(&pause_, &QTimer::timeout, this, &FileWatcher::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &pause_, qOverload<>(&QTimer::start));
    // Other files in a busy folder must not put the look off for ever.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!pause_.isActive()) pause_.start();
    });
}

void FileWatcher::watch(const std::filesystem::path& file) {
    if (files_.emplace(file, stampOf(file)).second) subscribe();
}

void FileWatcher::watchOnly(const std::set<std::filesystem::path>& files) {
    bool differs = std::erase_if(files_, [&](const auto& entry) { return !files.contains(entry.first); }) > 0;
    for (const auto& file : files)
        if (!files_.contains(file)) differs = files_.emplace(file, stampOf(file)).second;
    if (differs) subscribe();
}

FileWatcher::Stamp FileWatcher::stampOf(const std::filesystem::path& file) {
    std::error_code missing;
    const QFileInfo info(pathText(file));
    return {std::filesystem::last_write_time(file, missing), info.metadataChangeTime(), info.size()};
}

// An atomic save replaces the file, which ends its watch. The folder's watch hears of it, and brings us back here.
void FileWatcher::subscribe() {
    QSet<QString> wanted;
    for (const auto& entry : files_) {
        std::error_code missing;
        if (exists(entry.first, missing)) wanted.insert(pathText(entry.first));
        std::filesystem::path folder = entry.first.parent_path();
        while (folder.has_relative_path() && !exists(folder, missing)) folder = folder.parent_path();
        if (!folder.empty()) wanted.insert(pathText(folder));
    }
    for (const QString& path : watcher_.files() + watcher_.directories())
        if (!wanted.remove(path)) watcher_.removePath(path);
    if (!wanted.isEmpty()) watcher_.addPaths(wanted.values());
}

void FileWatcher::look() {
    subscribe();
    std::vector<std::filesystem::path> altered;
    for (auto& [file, stamp] : files_) {
        const Stamp now = stampOf(file);
        if (std::exchange(stamp, now) != now) altered.push_back(file);
    }
    for (const auto& file : altered) Q_EMIT changed(file);
}

} // namespace inkfrost
