#include "editor/document/Job.h"

#include <QThread>
#include <atomic>
#include <optional>

namespace inkfrost {

struct Job::Run {
    std::atomic<bool> cancelled = false;
    std::atomic<float> progress = 0;
    std::optional<QString> error;
};

Job::Job(QObject* parent) : QObject(parent) {
    ticker_.setInterval(50);
    connect(&ticker_, &QTimer::timeout, this, [this] { Q_EMIT progressed(progress()); });
}

Job::~Job() {
    if (run_) run_->cancelled = true;
    for (QThread* thread : findChildren<QThread*>(Qt::FindDirectChildrenOnly)) thread->wait();
}

void Job::start(Work work, std::function<void()> done) {
    if (run_) run_->cancelled = true;
    const auto run = run_ = std::make_shared<Run>();
    QThread* thread = QThread::create([run, work = std::move(work)] {
        try {
            work([&run](float share) {
                run->progress = share;
                return !run->cancelled;
            });
        } catch (const std::bad_alloc&) {
            run->error = tr("There is not enough memory.");
        } catch (const std::exception& error) {
            run->error = QString::fromUtf8(error.what());
        }
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, this, [this, thread, run, done = std::move(done)] {
        thread->wait();
        thread->deleteLater();
        if (run != run_) return;
        run_.reset();
        ticker_.stop();
        if (run->error)
            Q_EMIT failed(*run->error);
        else if (done)
            done();
        Q_EMIT ended();
    });
    thread->start();
    ticker_.start();
    Q_EMIT progressed(0);
}

void Job::cancel() {
    if (!run_) return;
    run_->cancelled = true;
    run_.reset();
    ticker_.stop();
    Q_EMIT ended();
}

float Job::progress() const {
    return run_ ? run_->progress.load() : 0;
}

} // namespace inkfrost
