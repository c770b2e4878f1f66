#pragma once

#include "renderer/import/ImportedModel.h"
#include "renderer/import/ModelFiles.h"

namespace inkfrost {

/// Reads glTF 2, as text or binary, and VRM, into all of `model` but its `mesh`. Returns false for glTF 1, which is
/// another format in all but name. Throws Error.
bool readGltf(std::string_view bytes, const Companions& companions, ImportedModel& model);

/// How many triangles, at the least, a GLB has that starts with these bytes. Throws Error if they do not tell.
std::uint64_t declaredGlbTriangles(std::string_view start);

} // namespace inkfrost
