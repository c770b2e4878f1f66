#pragma once

#include <string>

// Small files in Adobe's formats, put together byte by byte. The fuzzers start from them too.
namespace inkfrost::testing {

/// "Dusk": red at 0 to blue (as HSB) at 1, half-way at 25%. A noise gradient. "Veil": background white, fading in.
std::string sampleGrd();
/// Version 3. "Old": green at 0 to foreground black at 0.5.
std::string sampleOldGrd();
/// #ff8000 as RGB, green as HSB, cyan as CMYK, L* 50, 25% ink, and a spot colour.
std::string sampleAco(int version);
/// A group "Warm 雪" of RGB #ff8000 and CMYK yellow; then sRGB's red as Lab, and grey 0.2.
std::string sampleAse();

} // namespace inkfrost::testing
