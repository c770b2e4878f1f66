#pragma once

#include <inkfrost/Mesh.h>

namespace inkfrost {

/// The same surface with no edge longer than `maxEdge`, so that snow has vertices to lift on a low-poly prop. Its
/// smooth normals are a Blanket's, and the y of its holds is `snow_grip`: see renderer/material/Context.cpp.
Mesh subdivided(const Mesh& mesh, float maxEdge);

} // namespace inkfrost
