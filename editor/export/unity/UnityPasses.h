#pragma once

#include "editor/export/CompiledMaterial.h"
#include "editor/export/unity/UnityPipeline.h"

namespace inkfrost {

struct UnityPass {
    std::string name, lightMode;
    /// Its templates are KIND.hlsl and KIND-fragment.hlsl in the pipeline's folder.
    std::string kind;
    /// One of the program's.
    const Pass* code = nullptr;
    /// ShaderLab's commands, a line each.
    std::string state;
    /// It draws the back of a two-sided surface, or may.
    bool twoSided = false;
};

/// In the order in which they are drawn.
std::vector<UnityPass> unityPasses(UnityPipeline pipeline, const CompiledMaterial& compiled);

} // namespace inkfrost
