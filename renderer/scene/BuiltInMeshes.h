#pragma once

#include <inkfrost/Mesh.h>

namespace inkfrost {

/// In either letter case.
bool isBuiltInMesh(std::string_view name);

/// The two built-in meshes that are models of something. They are not yet prepared.
Mesh figureMesh();
Mesh cabinMesh();

} // namespace inkfrost
