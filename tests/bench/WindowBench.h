#pragma once

#include <inkfrost/Material.h>

#include <algorithm>
#include <ctime>

namespace inkfrost::testing {

/// As `inkfrost` with no arguments, but it ends the process once the model is on the screen.
int runEditorToFirstFrame(char* program);
inline constexpr const char* kFirstFrameArgument = "--first-frame";

/// The starter material, with its colour passed down a chain of Mix nodes.
Material chainOfNodes(int nodes);

// Each prints a table.
void benchLaunch();
void benchLoading();
void benchScaling();

inline double medianOf(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// Milliseconds of CPU time, which other programs on the machine do not stretch.
inline double cpuMs(clockid_t clock = CLOCK_PROCESS_CPUTIME_ID) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

} // namespace inkfrost::testing
