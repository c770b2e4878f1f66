#pragma once

#include <QThread>
#include <functional>
#include <future>

namespace inkfrost {

/// Starts work at once on another thread, and waits for it when it is taken or dropped. Not `std::async`: built with
/// MinGW, Qt crashes on a thread that it did not start.
template <typename Result>
class HeadStart {
public:
    explicit HeadStart(std::function<Result()> work) : task_(std::move(work)) { thread_->start(); }
    ~HeadStart() { thread_->wait(); }

    /// Only once. Throws what the work threw.
    Result take() { return task_.get_future().get(); }

private:
    std::packaged_task<Result()> task_;
    std::unique_ptr<QThread> thread_{QThread::create([this] { task_(); })};
};

} // namespace inkfrost
