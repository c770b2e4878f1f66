#include "renderer/import/program/Watchdog.h"

#include <algorithm>
#include <ctime>
#include <iostream>

#include "renderer/import/ImportedModel.h"
#include "renderer/import/program/Platform.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

// Compressed models unpack to a hundred times their size, so these leave room for that.
constexpr double kBaseSeconds = 10, kSecondsPerMegabyte = 5;
constexpr std::size_t kBaseMemory = 1024 * kMegabyte, kMemoryPerByte = 200, kMaxImportMemory = 16384 * kMegabyte;

} // namespace

void abandonImport(std::string_view cause) {
    std::string line = std::string(kImportErrorLine).append(cause.substr(0, 500));
    std::ranges::replace_if(
        line, [](unsigned char letter) { return letter < ' '; }, ' ');
    std::cerr << '\n' + line + '\n';
    std::_Exit(1);
}

Watchdog::Watchdog() : thread_([this] { watch(); }) {}

Watchdog::~Watchdog() {
    {
        const std::lock_guard lock(mutex_);
        finished_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Watchdog::watch() {
    const std::size_t inherited = peakMemory();
    std::unique_lock lock(mutex_);
    while (!wake_.wait_for(lock, std::chrono::milliseconds(40), [this] { return finished_; })) {
        if (!(std::cerr << std::string(kImportProgressLine) + numberText(progress_) + '\n'))
            abandonImport("nothing is waiting for the model");
        const double seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
        if (seconds > kBaseSeconds + kSecondsPerMegabyte * static_cast<double>(bytes_) / kMegabyte)
            abandonImport("reading it does not come to an end, so it is probably damaged");
        if (peakMemory() > inherited + std::min(kBaseMemory + kMemoryPerByte * bytes_, kMaxImportMemory))
            abandonImport("reading it takes more memory than is allowed for a file of its size");
    }
}

} // namespace inkfrost
