#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <string_view>
#include <thread>

namespace inkfrost {

/// Tells the parent process of the cause, and ends this one at once.
[[noreturn]] void abandonImport(std::string_view cause);

/// Reports progress to the parent, and ends the process if it takes far more time or memory than its input can need.
/// It counts processor time, so a busy computer does not trip it.
class Watchdog {
public:
    Watchdog();
    ~Watchdog();
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;

    /// Raises the allowance by what this many bytes of input can need.
    void allow(std::size_t bytes) { bytes_ += bytes; }
    void setProgress(float share) { progress_ = std::max(share, progress_.load()); }

private:
    void watch();

    std::atomic<std::size_t> bytes_ = 0;
    std::atomic<float> progress_ = 0;
    std::mutex mutex_;
    std::condition_variable wake_;
    bool finished_ = false;
    std::thread thread_;
};

} // namespace inkfrost
