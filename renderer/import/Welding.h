#pragma once

#include "renderer/scene/Model.h"

namespace inkfrost {

/// Gives `primitive` all of `geometry`, with each set of vertices that nothing tells apart made one. The primitive's
/// influences and morphs, which are for the vertices as given, follow. The indices must be in range.
void setWeldedGeometry(Model::Primitive& primitive, Mesh geometry);

} // namespace inkfrost
