#pragma once

#include <inkfrost/Mesh.h>
#include "renderer/scene/MeshTopology.h"
#include "renderer/scene/TriangleTree.h"

namespace inkfrost {

/// Where on a mesh snow can settle. All of it follows from what is near each place, measured in metres, so it is the
/// same whatever else the mesh holds. Lengths here are in the mesh's units.
struct SnowSites {
    /// Faces of one kind that share edges.
    struct Site {
        enum class Kind {
            Bare,
            /// It carries a cap.
            Holding,
            /// Too steep for that, as a conifer's tier is, but snow clings to its upper part.
            Steep,
            /// Of a slot with holes.
            Loose
        };

        Kind kind = Kind::Bare;
        float area = 0, perimeter = 0, low = 1e30F, high = -1e30F;
        glm::vec3 facing{0};
        /// Wide and level.
        bool isFloor = false;

        /// A strip's width, or a disc's radius.
        float width() const { return 2 * area / std::max(perimeter, std::sqrt(area)); }
    };

    /// `up` is of unit length, and `metre` is that length in the mesh's units.
    SnowSites(const Mesh& mesh, const TriangleTree& tree, glm::vec3 up, float metre);

    const Site& of(std::size_t corner) const { return sites[siteOfTriangle[corner / 3]]; }

    Points points;
    std::vector<std::uint32_t> siteOfTriangle;
    std::vector<Site> sites;
    /// For each point of a holding site: the way that the cap's top faces, and how far it is raised to fill a chamfer.
    std::vector<glm::vec3> normals;
    std::vector<float> raises;
};

} // namespace inkfrost
