#pragma once

#include <inkfrost/Renderer.h>

#include <set>
#include "editor/cli/CommandLine.h"

namespace inkfrost {

inline constexpr int kMaxOutputSide = 8192;

/// What a command's MATERIAL and SCENE options ask for.
struct SceneRequest {
    std::filesystem::path materialFile;
    /// With `--set` applied.
    std::shared_ptr<const Material> material;
    /// Its first object is the stage's `model`, whose `source` is the mesh that was loaded. The `models` follow.
    Scene scene;
    glm::ivec2 size{0};
    /// The files of the stage, the models and the materials, with those that they link to.
    std::set<std::filesystem::path> files;
};

/// Declares MATERIAL, and the scene options of docs/command-line.md.
void addSceneOptions(CommandLine& line, const QString& argument = "MATERIAL");
/// Reads the materials, the stage and the model, and prints their notices. Throws Error.
SceneRequest readScene(const CommandLine& line, const QString& material, glm::ivec2 defaultSize = {1024, 1024});

/// As `loadModel`, printing its notices, and its progress if it is slow.
LoadedModel loadModelAloud(const std::string& source);

} // namespace inkfrost
