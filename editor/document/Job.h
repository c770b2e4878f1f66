#pragma once

#include <QObject>
#include <QTimer>
#include <functional>
#include <memory>

class QThread;

namespace inkfrost {

/// Runs slow work on a thread of its own, one piece at a time. Signals arrive on the thread that owns the job.
class Job : public QObject {
    Q_OBJECT
public:
    /// The work calls this often with how far it is, from 0 to 1, and returns early once it says false.
    using Report = std::function<bool(float)>;
    /// It may throw. It must own what it reads, as it can outlast a cancel by a moment.
    using Work = std::function<void(const Report&)>;

    explicit Job(QObject* parent = nullptr);
    /// Cancels, and waits for the thread.
    ~Job() override;

    /// Cancels what was running. `done` is called only if the work neither throws nor is cancelled.
    void start(Work work, std::function<void()> done = {});
    void cancel();
    bool isRunning() const { return run_ != nullptr; }
    float progress() const;

Q_SIGNALS:
    void progressed(float share);
    void failed(const QString& message);
    /// However it ended, and after `done` or `failed`.
    void ended();

private:
    struct Run;
    std::shared_ptr<Run> run_;
    QTimer ticker_;
};

} // namespace inkfrost
