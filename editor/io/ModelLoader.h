#pragma once

#include <inkfrost/Material.h>
#include <inkfrost/Mesh.h>

#include <functional>

namespace inkfrost {

struct Model;

struct LoadedModel {
    /// The model at rest.
    std::shared_ptr<const Mesh> mesh;
    /// All that its file says. See renderer/scene/Model.h.
    std::shared_ptr<const Model> whole;
    /// Looks that the file itself carries (MToon and unlit materials), by slot name.
    std::map<std::string, Material> materials;
    /// The unlit materials of a file that is no VRM and has no MToon. They are mostly a scan's or a kit's plain
    /// colours, which the artist came to give a look, so they are assigned only on request.
    std::map<std::string, Material> materialsOnRequest;
    /// What the user should know, such as a texture that was not found.
    std::vector<std::string> notices;
};

/// Hears how far the work is, from 0 to 1, many times a second. Returns false to cancel it.
using Progress = std::function<bool(float)>;

/// Makes a built-in mesh, or reads a model file in a child process. It blocks, so the window calls it on a
/// worker thread. Gives nothing if cancelled; throws an Error that names the file and the cause.
std::optional<LoadedModel> loadModel(const std::string& source, const Progress& progress = {});
/// As for a model that was never opened before: it does not look in the cache.
std::optional<LoadedModel> loadModelAfresh(const std::string& source);

/// In lower case, with their dots.
std::vector<std::string> modelExtensions();
/// Those, and the ones that open through Blender.
std::vector<std::string> openedModelExtensions();

} // namespace inkfrost
