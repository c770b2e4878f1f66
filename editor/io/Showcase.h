#pragma once

#include <inkfrost/Renderer.h>

// How a material is shown off in the Library and in the gallery.
namespace inkfrost {

/// The built-in mesh that suits the material in this file.
std::string showcaseMesh(const std::filesystem::path& file);
/// The studio, framed closely on `mesh`, which is the built-in one called `meshName`.
Scene showcaseScene(Material material, const std::string& meshName, std::shared_ptr<const Mesh> mesh);

} // namespace inkfrost
