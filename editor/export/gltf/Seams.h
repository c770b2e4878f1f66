#pragma once

#include <inkfrost/Mesh.h>

namespace inkfrost {

/// MToon grows its outline along the normals, which pulls the two sides of a hard edge apart. This adds triangles of
/// no area along such edges. They never show on the surface, and open out to close the outline.
void stitchHardEdges(Mesh& mesh);

} // namespace inkfrost
