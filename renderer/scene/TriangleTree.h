#pragma once

#include <inkfrost/Mesh.h>

#include <functional>

namespace inkfrost {

/// A point on one of a mesh's triangles.
struct SurfacePoint {
    /// The triangle's vertices, and the share of each.
    glm::uvec3 vertices{0};
    glm::vec3 shares{0};
    /// The triangle's first corner.
    std::uint32_t corner = 0;
    /// From the point that was asked about, or along the ray.
    float distance = 0;

    template <typename Element>
    Element of(const std::vector<Element>& array) const {
        return array[vertices.x] * shares.x + array[vertices.y] * shares.y + array[vertices.z] * shares.z;
    }
};

/// The first triangle that a ray meets, from either side. It tries them all: for many rays, use a tree.
std::optional<SurfacePoint> firstHit(const Mesh& mesh, glm::vec3 origin, glm::vec3 direction);

/// Finds a mesh's triangles by where they lie. The mesh must outlive it.
class TriangleTree {
public:
    explicit TriangleTree(const Mesh& mesh);

    /// Calls `visit` with the first corner of each triangle that may lie within the sphere.
    void visitNear(glm::vec3 centre, float radius, const std::function<void(std::uint32_t)>& visit) const;
    /// Among those within `reach`. With `facing`, only among those that do not face against it; with `open`, only
    /// among those that it marks.
    std::optional<SurfacePoint> nearest(glm::vec3 point, float reach, glm::vec3 facing = glm::vec3(0),
                                        const std::vector<bool>* open = nullptr) const;
    /// Whether a ray meets any triangle within `reach`. `direction` is of unit length, and `open` is as above.
    bool blocks(glm::vec3 origin, glm::vec3 direction, float reach, const std::vector<bool>* open = nullptr) const;

private:
    struct Branch {
        Bounds box;
        /// A leaf's run of `corners_`. Otherwise the count is 0, and the children are the next branch and `first`.
        std::uint32_t first = 0, count = 0;
    };
    void split(std::uint32_t first, std::uint32_t count);
    /// Stops once `visit` gives true, and says whether it did.
    template <typename Enters, typename Visit>
    bool walk(const Enters& enters, const Visit& visit) const;

    const Mesh& mesh_;
    std::vector<std::uint32_t> corners_;
    std::vector<Branch> branches_;
};

} // namespace inkfrost
