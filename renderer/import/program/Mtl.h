#pragma once

#include "renderer/import/ModelFiles.h"
#include "renderer/import/program/ObjFaces.h"

namespace inkfrost {

struct ImportedModel;

/// Makes the faces the model's `mesh`, with a slot for each part from the `.mtl` files that they name. If those are
/// not found, it tries the file `likelyLibrary`. Throws Error.
void addObjMaterials(ObjFaces faces, const Companions& companions, const std::string& likelyLibrary,
                     ImportedModel& model);

} // namespace inkfrost
