#pragma once

#include "renderer/scene/Slopes.h"
#include "renderer/scene/TriangleTree.h"

namespace inkfrost {

/// Where on a mesh caps of snow can settle. All of it follows from what is near each place, measured in metres, so it
/// is the same whatever else the mesh holds. Only sites that get a cap are left holding.
class SnowSites : public Slopes {
public:
    /// `metre` is that length in the mesh's units.
    SnowSites(const Mesh& mesh, const TriangleTree& tree, glm::vec3 up, float metre);

    /// How a face with no cap is whitened at this corner: the z of `snow_hold` in renderer/material/Context.cpp.
    float clinging(std::size_t corner) const;

    /// The top of a cap, at one point.
    struct Top {
        glm::vec3 normal{0};
        /// How far it is raised to fill a chamfer.
        float raise = 0;
        /// Of the whole depth.
        float share = 1;
    };
    /// For each point.
    std::vector<Top> tops;
    /// For each triangle.
    std::vector<bool> capped;

private:
    bool holds(std::size_t corner) const { return of(corner).kind == Site::Kind::Holding; }
    /// For each holding or steep site, about how much of its area has none of the mesh above it.
    std::vector<float> openAreas(const TriangleTree& tree) const;
    /// For each narrow one, about how much of it has more surface on both sides, as a plank of a deck has.
    std::vector<float> flankedAreas(const TriangleTree& tree) const;
    /// `widths` is that of each triangle's plane.
    void shapeTops(const std::vector<float>& widths);
    void thinOutRoundedTops(const std::vector<float>& widths);

    float metre_;
};

} // namespace inkfrost
