#pragma once

#include <inkfrost/Mesh.h>
#include <functional>
#include "renderer/scene/MeshTopology.h"

namespace inkfrost {

/// A mesh's faces, gathered by how well their slope holds snow. Lengths here are in the mesh's units.
class Slopes {
public:
    /// Faces of one kind that share edges.
    struct Site {
        enum class Kind {
            Bare,
            /// It can carry a cap.
            Holding,
            /// Too steep for that, but snow may cling to it.
            Steep,
            /// Of a slot with holes.
            Loose
        };

        Kind kind = Kind::Bare;
        float area = 0, perimeter = 0, low = 1e30F, high = -1e30F;
        /// The part of the perimeter over which the surface runs on with no fold to speak of.
        float softPerimeter = 0;
        /// Its area as seen from above.
        float footprint = 0;
        /// SnowSites sets the rest. This is its width, or more for a plank among others.
        float breadth = 0;
        /// Wide and level; or curved, with no edge for a cap to hang over.
        bool isFloor = false, isRounded = false;

        /// A strip's width, or a disc's radius.
        float width() const { return 2 * area / std::max(perimeter, std::sqrt(area)); }
        bool endsSoftly() const { return softPerimeter > perimeter / 2; }
        /// Steep and tall, as a conifer's tier is, and neither a turret's wall nor a band round something curved.
        bool isTier(float leastHeight) const {
            return kind == Kind::Steep && footprint > 0.27F * area && high - low > leastHeight &&
                   width() > 0.36F * leastHeight && (!endsSoftly() || width() > 0.08F * perimeter);
        }
    };

    /// `up` is of unit length. The mesh must outlive it.
    Slopes(const Mesh& mesh, glm::vec3 up);

    const Site& of(std::size_t corner) const { return sites[siteOfTriangle[corner / 3]]; }
    std::uint32_t pointAt(std::size_t corner) const { return points.ofVertex[mesh_.indices[corner]]; }
    /// Of a tier's corner: 0 at the foot and 1 at the top. It is less where the tier curves into a wall.
    float shareOfTier(std::size_t corner) const;

    Points points;
    std::vector<std::uint32_t> siteOfTriangle;
    std::vector<Site> sites;

protected:
    bool isSoftEdge(std::size_t corner) const;
    /// Floods from each seed to the triangles that `joins` accepts. Gives each triangle's group, and measures them.
    std::vector<std::uint32_t> flooded(std::vector<Site>& groups,
                                       const std::function<bool(std::uint32_t seed, std::uint32_t other)>& joins) const;

    const Mesh& mesh_;
    glm::vec3 up_;
    std::vector<std::uint32_t> across_;
    std::vector<glm::vec3> faces_;
};

} // namespace inkfrost
