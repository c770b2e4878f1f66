#pragma once

#include <set>

#include "editor/export/CompiledMaterial.h"

// The part of a GLSL host that does not depend on who supplies the mesh, the camera and the lights.
// resources/export/portable/common.glsl lists what the rest must declare.
namespace inkfrost {

struct PortableStage {
    /// Ends with `void run_graph()`, which fills the `result_` globals.
    std::string text;
    /// Every identifier in it, from which the rest can tell what it need not declare.
    std::set<std::string> names;
};

struct PortablePass {
    /// Results: `position` (in the world, after the offset), `offset`, `outward` (the smooth normal), and `width`.
    PortableStage vertex;
    /// Results: `color`, `alpha` and `alpha_cutoff`.
    PortableStage fragment;
};
PortablePass portablePass(const Program& program, const Pass& pass);

/// Defines GAMMA, BLEND, CUTOUT and DISPLACED as 0 or 1.
std::string settingDefines(const CompiledMaterial& compiled, bool isDepthPass);
/// Defines OUTLINE_UNITS, for hull.glsl.
std::string outlineDefine(const CompiledMaterial& compiled);
/// `uniform float in_0;` and so on, for what the stage reads.
std::string looseUniforms(const Program& program, const StageCode& stage);

/// What a host without tessellation shaders makes of the Output's Tessellate.
void reportTessellation(const CompiledMaterial& compiled, Report& report);

} // namespace inkfrost
