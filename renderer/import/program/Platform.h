#pragma once

#include <cstddef>
#include <string_view>

namespace inkfrost {

/// The most bytes that this process has held in memory.
std::size_t peakMemory();
/// Writes to standard output with no change to line ends. Returns false if that failed.
bool writeBinaryOutput(std::string_view bytes);

} // namespace inkfrost
