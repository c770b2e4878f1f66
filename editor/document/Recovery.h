#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>
#include <filesystem>
#include <memory>

namespace inkfrost {

struct Workspace;

/// The unsaved work of an editor that was killed. While this lives, no other editor offers it.
struct AbandonedWork {
    std::filesystem::path file;
    QDateTime time;
    /// What was unsaved, by name.
    QStringList titles;
    std::shared_ptr<QLockFile> lock;

    void discard() const;
};

/// Keeps a copy of a workspace's unsaved work on disk, a moment old at most, until it is saved or closed.
/// Each window has a file and a lock of its own, so any number of editors can share the folder.
class Recovery : public QObject {
    Q_OBJECT
public:
    Recovery(Workspace& workspace, const std::filesystem::path& folder, QObject* parent = nullptr);
    /// Removes the copy: by now the user has saved the work or given it up.
    ~Recovery() override;

    /// Claims the copies whose editors are gone, newest first.
    static std::vector<AbandonedWork> findAbandoned(const std::filesystem::path& folder);
    /// Opens the work in the workspace. Its file goes once our own copy holds it. Throws Error.
    void restore(const AbandonedWork& work);

private:
    void schedule();
    void write();

    Workspace& workspace_;
    std::filesystem::path file_;
    QLockFile lock_;
    std::vector<AbandonedWork> restored_;
    /// Whether a copy may be on disk, and whether the user has been told that writing it fails.
    bool written_ = false, warned_ = false;
    QTimer timer_;
    QThreadPool writer_;
};

} // namespace inkfrost
