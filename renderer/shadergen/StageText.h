#pragma once

#include "renderer/shadergen/Program.h"

// A stage's text in the nodes' GLSL subset. Before it, the host declares what Program.h lists, and these:
//   vec4 host_texture(sampler2D map, vec2 uv)   stored numbers; repeating, mipmapped, origin at the bottom left
//   vec3 host_ramp(sampler2D ramp, vec2 at)     stored numbers; clamped, unfiltered, y = 0 on the bake's top line
//   float host_width(float x)                   fwidth(x); 0 in a vertex stage
namespace inkfrost {

struct SourcedFunction {
    const GlslFunction* function = nullptr;
    /// The type of the node whose file holds it; empty for the shared library.
    std::string nodeType;
};

/// The node and library functions that the stage calls, each once and after those that it calls itself.
/// `ink_decode` and `ink_encode`, between sRGB and the material's colour space, are always among them.
std::vector<SourcedFunction> functionsOf(const StageCode& stage, ColorSpace colorSpace);

/// Returns the host's statements that add `call.lightTerm` to `call.lightSum` once for each light.
using LightLoop = std::function<std::string(const Call& call)>;
/// The statements of one call, or of all of them.
std::string statementsOf(const Call& call, const LightLoop& lights);
std::string statementsOf(const StageCode& stage, const LightLoop& lights);

/// A #define line.
std::string define(const std::string& name, const std::string& text);
std::string define(const std::string& name, std::size_t number);

} // namespace inkfrost
