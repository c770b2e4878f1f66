#pragma once

#include <inkfrost/Mesh.h>

#include "renderer/import/program/ObjLines.h"

namespace inkfrost {

struct ObjFaces {
    /// Not yet prepared. Its parts have the names that `usemtl` gives; the name is empty where none was given.
    Mesh mesh;
    /// What `mtllib` names.
    std::vector<std::string> libraries;
    /// It stops at the end of a face with no line break, as a whole file may too.
    bool mayBeCutOff = false;
    bool hasPointsOrLines = false, hasCurves = false;
    /// What the positions are measured from. See `farOrigin`.
    glm::dvec3 origin{0};
};

/// Reads an OBJ's geometry. The largest models come in this format, and assimp takes several times the time and
/// memory over them, because it makes a vertex for every corner. `progress` hears a share from 0 to 1. Throws Error.
ObjFaces readObjFaces(std::unique_ptr<std::istream> text, const std::function<void(float)>& progress);

} // namespace inkfrost
