#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>
#include <filesystem>
#include <map>
#include <set>

namespace inkfrost {

/// Tells when files are written, replaced, removed or made, once the writer has paused.
class FileWatcher : public QObject {
    Q_OBJECT
public:
    explicit FileWatcher(QObject* parent = nullptr);

    /// The file need not exist yet.
    void watch(const std::filesystem::path& file);
    void watchOnly(const std::set<std::filesystem::path>& files);

Q_SIGNALS:
    void changed(const std::filesystem::path& file);

private:
    struct Stamp {
        std::filesystem::file_time_type written;
        QDateTime touched;
        qint64 size = 0;
        bool operator==(const Stamp&) const = default;
    };

    static Stamp stampOf(const std::filesystem::path& file);
    void subscribe();
    void look();

    std::map<std::filesystem::path, Stamp> files_;
    QFileSystemWatcher watcher_;
    QTimer pause_;
};

} // namespace inkfrost
