#pragma once

#include "editor/export/CompiledMaterial.h"
#include "renderer/scene/Aiming.h"
#include "renderer/support/Json.h"

namespace inkfrost {

// What three.js and Godot 4 share: their scripts prepare the game's own meshes, and their samples hold a whole stage.

/// Adds each of the scene's meshes once, as a GLB with its rig. Gives each object's path; empty if it is hidden.
std::vector<std::string> addSampleModels(const ExportRequest& request, ExportFiles& files);

/// The snow brush's dabs, seen from above with -Z at the top: red adds, green smooths, and blue clears.
struct SnowPaint {
    Image picture;
    /// Its middle along X and Z, and its width.
    glm::vec3 place{0, 0, 1};
};
/// There must be a dab.
SnowPaint bakedSnowPaint(const std::vector<SnowStroke>& strokes);
bool hasSnowPaint(const Stage& stage);

/// What a look asks of meshes, and what it keeps of their own materials.
Json surfaceSettings(const CompiledMaterial& compiled);

/// The triangles that its masks lie on, as 32-bit floats: a position and a UV for each corner. Empty if it has none.
std::string maskLayoutBytes(const Material& material);

/// In radii of the scene.
inline constexpr float kGroundReach = 3;

/// Adds the material of the stage's ground. Gives its middle, and half its width.
glm::vec4 addGround(const Scene& scene, std::vector<CompiledMaterial>& materials);

} // namespace inkfrost
