#pragma once

#include "tests/editor/export/UnityReader.h"

namespace inkfrost::testing {

struct UnityPlayback {
    /// With UNITY_COLORSPACE_GAMMA among them, it is a gamma project.
    UnityDefines defines{"_ADDITIONAL_LIGHTS"};
    /// Draws only the passes with this LightMode, in place of those that a camera draws.
    QString lightMode;
    /// What every light's shadow map says.
    float shadow = 1;
    /// Seconds.
    float time = 0;
    /// What scripts have set for all shaders.
    std::map<QString, std::vector<float>> globals;
};

struct UnityFrame {
    Image picture;
    std::vector<float> depths;
};

/// Stands in for Unity: draws an export's sample scene from its files alone, in OpenGL, over a transparent
/// background. It knows directional and point lights, and makes a context of its own.
UnityFrame playUnitySample(const ExportFiles& files, glm::ivec2 size, const UnityPlayback& playback = {});

} // namespace inkfrost::testing
