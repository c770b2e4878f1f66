#pragma once

#include "editor/export/CompiledMaterial.h"
#include "renderer/shadergen/Emitter.h"

// What the adapters of three.js and of plain shaders share: GLSL, a file for each stage, and all lights at hand.
namespace inkfrost {

/// With the definitions in resources/export/portable, and then these. Unless it is `lit`, it has no lights.
Adapter portableAdapter(const CompiledMaterial& compiled, std::string_view definitions, bool lit);

struct PortablePass {
    /// `main` gives the source of a stage, which follows its functions. CUTOUT, BLEND and DEPTH are defined for it.
    PortablePass(const CompiledMaterial& compiled, const Pass& pass, const Adapter& adapter, bool twoSided,
                 const std::function<std::string(const StageCode&)>& main);

    /// "surface", "outline" or "depth".
    std::string name;
    Emitter vertices, pixels;
    /// They lack the declarations of their inputs and varyings.
    std::string vertex, fragment;
    std::vector<Field> varyings;
};

/// What a host without tessellation shaders makes of the Output's Tessellate.
void reportTessellation(const CompiledMaterial& compiled, Report& report);

} // namespace inkfrost
