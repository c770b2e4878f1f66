#include "renderer/shadergen/Dialect.h"

namespace inkfrost {

const Dialect kGlsl{};

// HLSL's constructors do not spread one number over a vector. The adapter defines `HostMap` and the macros.
const Dialect kHlsl{{{"vec2", "float2"},  {"vec3", "float3"},      {"vec4", "float4"},       {"ivec2", "int2"},
                     {"ivec3", "int3"},   {"ivec4", "int4"},       {"bvec2", "bool2"},       {"bvec3", "bool3"},
                     {"bvec4", "bool4"},  {"vec2/1", "host_vec2"}, {"vec3/1", "host_vec3"},  {"vec4/1", "host_vec4"},
                     {"mix", "lerp"},     {"fract", "frac"},       {"inversesqrt", "rsqrt"}, {"atan/2", "atan2"},
                     {"mod", "HOST_MOD"}, {"dFdx", "ddx"},         {"dFdy", "ddy"},          {"sampler2D", "HostMap"}},
                    "_"};

const Dialect kGodot4{{}, "_"};

// Adapters use Godot 4's names.
const Dialect kGodot3{{{"MODEL_MATRIX", "WORLD_MATRIX"},
                       {"INV_VIEW_MATRIX", "CAMERA_MATRIX"},
                       {"VIEW_MATRIX", "INV_CAMERA_MATRIX"},
                       {"BACKLIGHT", "TRANSMISSION"}},
                      "_"};

std::string Dialect::spelled(const std::string& word, int arguments) const {
    auto found = words.find(word + '/' + std::to_string(arguments));
    if (found == words.end()) found = words.find(word);
    return found == words.end() ? word : std::string(found->second);
}

} // namespace inkfrost
