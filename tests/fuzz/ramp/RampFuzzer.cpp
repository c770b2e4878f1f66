// A ramp parser must throw Error, or give ramps that can be drawn, saved and read back unchanged.
#include <cmath>

#include "renderer/ramp/Formats.h"
#include "renderer/ramp/Sampling.h"
#include "tests/fuzz/Require.h"

#ifndef RAMP_PARSER
#define RAMP_PARSER parseRampText
#endif

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace inkfrost;
    using testing::require;
    RampFile file;
    try {
        file = RAMP_PARSER({data, size});
    } catch (const Error&) {
        return 0;
    }
    require(!file.ramps.empty(), "a file holds a ramp");
    for (const NamedRamp& named : file.ramps) {
        require(isWithinLimits(named.ramp), "a ramp is within the limits");
        require(parseInkramp(encodeInkramp(named)).ramps[0].ramp == named.ramp, "a ramp saves unchanged");
        for (const RampRow& row : named.ramp.rows)
            for (const glm::vec4 color : sampleRow(row, 16))
                require(std::isfinite(color.r + color.g + color.b + color.a), "colours are finite");
    }
    return 0;
}
