#pragma once

#include "editor/export/gltf/Matcap.h"
#include "editor/export/gltf/Transition.h"

namespace inkfrost {

/// One part of the model, with its material reduced to what MToon can hold.
struct BakedPart {
    /// With the offset applied.
    Mesh mesh;
    bool moved = false;
    /// The look varies in a way that the model's own UVs cannot hold, so the mesh has new ones if it may.
    bool unwrapped = false;
    Transition transition;
    Matcap matcap;
    /// A picture of one pixel stands for one value all over. `lit` holds the alpha too.
    Image lit, shade, emission, normals;
    /// The graph's transparency and sides, together with the slot's.
    SlotSurface surface;

    struct Outline {
        /// The greatest, in the Outline node's units, and each point's share of that.
        float width = 0;
        Image widths;
        glm::vec3 color{0};
        /// The colour multiplies the shaded surface's.
        bool tinted = false;
    } outline;
};

struct BakeDetail {
    /// A texel's size on new UVs, in the mesh's units, and a texture's size on the model's own.
    float texel = 0;
    glm::ivec2 squareSize{1};
    /// The look reads a texture, whose small features a sampling of the surface could miss.
    bool textured = false;
    /// The part's share of the model's area.
    float areaShare = 1;
    /// The mesh must keep its vertices and its UVs.
    bool meshStays = false;
};

/// `mesh` is the part as the viewport draws it. It calls `advance` with the share that is done.
BakedPart bakePart(const PartMeter& part, const Mesh& mesh, const Scene& scene, const BakeDetail& detail,
                   const std::function<void(float)>& advance);

} // namespace inkfrost
