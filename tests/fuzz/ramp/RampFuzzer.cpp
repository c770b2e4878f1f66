// A ramp parser must throw Error, or give ramps that can be drawn, saved and read back unchanged.
#include <cmath>
#include <cstdlib>

#include "renderer/ramp/Formats.h"
#include "renderer/ramp/Sampling.h"

#ifndef RAMP_PARSER
#define RAMP_PARSER parseRampText
#endif

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace inkfrost;
    RampFile file;
    try {
        file = RAMP_PARSER({data, size});
    } catch (const Error&) {
        return 0;
    }
    if (file.ramps.empty()) std::abort();
    for (const NamedRamp& named : file.ramps) {
        if (!isWithinLimits(named.ramp) || parseInkramp(encodeInkramp(named)).ramps[0].ramp != named.ramp) std::abort();
        for (const RampRow& row : named.ramp.rows)
            for (const glm::vec4 color : sampleRow(row, 16))
                if (!std::isfinite(color.r + color.g + color.b + color.a)) std::abort();
    }
    return 0;
}
