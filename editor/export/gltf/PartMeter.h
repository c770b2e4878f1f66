#pragma once

#include "editor/export/CompiledMaterial.h"
#include "renderer/gl/GraphMeter.h"

namespace inkfrost {

/// The meter, and which part of the model it is to measure.
struct PartMeter {
    GraphMeter& meter;
    std::size_t part;
    const CompiledMaterial& compiled;
};

} // namespace inkfrost
