#include <glm/gtc/matrix_transform.hpp>

#include "renderer/scene/BuiltInMeshes.h"
#include "renderer/scene/Shapes.h"

namespace inkfrost {
namespace {

// The door faces +Z under the gable, and the ground's top is at Y = 0.
constexpr float kCabinHalfWidth = 1.3F, kCabinFront = 0.9F, kCabinBack = -1.7F, kCabinFloor = 0.22F;
constexpr float kCabinWallTop = 1.72F, kRoofSlope = 0.8F, kCabinRidge = kCabinWallTop + kCabinHalfWidth * kRoofSlope;

struct CabinParts {
    ModelledPart walls{"walls", {0xc4, 0x86, 0x50}}, roof{"roof", {0xb5, 0x48, 0x3e}};
    ModelledPart timber{"timber", {0x7d, 0x50, 0x38}}, door{"door", {0x2f, 0x85, 0x88}};
    ModelledPart windows{"windows", {0xff, 0xdb, 0x7a}}, stone{"stone", {0x92, 0x95, 0xa3}};
    ModelledPart trees{"trees", {0x2f, 0x75, 0x58}}, ground{"ground", {0x7f, 0xa2, 0x5a}};
};

/// An outline in X and Y, anticlockwise, drawn out along Z.
Mesh extrudedAlongZ(const std::vector<glm::vec2>& outline, float back, float front) {
    std::vector<glm::vec3> base, lid;
    for (const glm::vec2 corner : outline) {
        base.emplace_back(corner, front);
        lid.emplace_back(corner, back);
    }
    return flatSolid(base, lid);
}

void addCabinBody(CabinParts& parts) {
    constexpr float kSide = kCabinHalfWidth;
    append(parts.stone.shape,
           flatBox({-kSide - 0.07F, -0.05F, kCabinBack - 0.07F}, {kSide + 0.07F, kCabinFloor, kCabinFront + 0.07F}));
    append(parts.walls.shape,
           extrudedAlongZ(
               {{-kSide, 0.1F}, {kSide, 0.1F}, {kSide, kCabinWallTop}, {0, kCabinRidge}, {-kSide, kCabinWallTop}},
               kCabinBack, kCabinFront));
    for (const float z : {kCabinBack, kCabinFront})
        append(parts.timber.shape,
               mirroredPair(flatBox({kSide - 0.12F, 0.15F, z - 0.09F}, {kSide + 0.05F, kCabinWallTop, z + 0.09F})));

    constexpr float kEaves = kSide + 0.6F, kUnder = kCabinRidge - 0.04F, kDrop = kEaves * kRoofSlope, kThick = 0.19F;
    // One closed solid from two slopes, so that snow lies over the ridge in one piece.
    const std::vector<glm::vec2> edge{
        {0, kUnder}, {kEaves, kUnder - kDrop}, {kEaves + 0.07F, kUnder - kDrop + 0.13F}, {0, kUnder + kThick}};
    Mesh slope = extrudedAlongZ(edge, kCabinBack - 0.45F, kCabinFront + 0.55F);
    slope.indices.resize(slope.indices.size() - 6); // The last face is the one against the other slope.
    append(parts.roof.shape, mirroredPair(slope));

    append(parts.stone.shape, flatBox({0.5F, 1.9F, -1.15F}, {0.98F, 3.15F, -0.67F}));
    append(parts.stone.shape, flatBox({0.43F, 3.1F, -1.22F}, {1.05F, 3.27F, -0.6F}));
}

/// `place` takes the window from the plane Z = 0, facing +Z, to its wall.
void addCabinWindow(CabinParts& parts, const glm::mat4& place, float half) {
    append(parts.windows.shape, transformed(flatBox({-half, -half, -0.05F}, {half, half, 0.02F}), place));
    Mesh frame = mirroredPair(flatBox({half - 0.01F, -half - 0.02F, -0.05F}, {half + 0.06F, half + 0.02F, 0.06F}));
    append(frame, flatBox({-0.02F, -half - 0.01F, -0.04F}, {0.02F, half + 0.01F, 0.045F}));
    append(frame, flatBox({-half - 0.01F, -0.02F, -0.04F}, {half + 0.01F, 0.02F, 0.04F}));
    append(frame, flatBox({-half - 0.08F, half - 0.01F, -0.05F}, {half + 0.08F, half + 0.07F, 0.08F}));
    append(frame, flatBox({-half - 0.11F, -half - 0.08F, -0.05F}, {half + 0.11F, -half + 0.01F, 0.14F}));
    append(parts.timber.shape, transformed(frame, place));
}

void addCabinOpenings(CabinParts& parts) {
    const auto onWall = [](glm::vec3 centre, float degrees) {
        return glm::rotate(glm::translate(glm::mat4(1), centre), glm::radians(degrees), {0, 1, 0});
    };
    addCabinWindow(parts, onWall({0.62F, 1, kCabinFront}, 0), 0.26F);
    addCabinWindow(parts, onWall({0, 2.08F, kCabinFront}, 0), 0.15F);
    addCabinWindow(parts, onWall({0, 1.1F, kCabinBack}, 180), 0.3F);
    for (const float side : {-1.F, 1.F})
        for (const float z : {0.2F, -1.F})
            addCabinWindow(parts, onWall({side * kCabinHalfWidth, 0.88F, z}, side * 90), 0.24F);

    const glm::vec3 sill(-0.45F, kCabinFloor - 0.02F, kCabinFront);
    append(parts.door.shape, moved(flatBox({-0.31F, 0, -0.05F}, {0.31F, 1.14F, 0.03F}), sill));
    Mesh frame = mirroredPair(flatBox({0.3F, 0, -0.04F}, {0.38F, 1.15F, 0.07F}));
    append(frame, flatBox({-0.42F, 1.12F, -0.04F}, {0.42F, 1.21F, 0.09F}));
    append(parts.timber.shape, moved(frame, sill));
    append(parts.windows.shape, moved(flatBox({0.17F, 0.52F, 0}, {0.24F, 0.59F, 0.08F}), sill));
}

void addCabinPorch(CabinParts& parts) {
    const glm::vec3 origin(-0.45F, 0, kCabinFront);
    Mesh timber = flatBox({-0.72F, -0.05F, 0}, {0.72F, kCabinFloor + 0.02F, 1.05F});
    append(timber, flatBox({-0.42F, -0.04F, 1}, {0.42F, 0.12F, 1.33F}));
    append(timber, mirroredPair(flatBox({0.55F, 0.2F, 0.88F}, {0.65F, 1.42F, 0.98F})));
    append(parts.timber.shape, moved(timber, origin));
    const auto section = [](float x) {
        return std::vector<glm::vec3>{{x, 1.6F, -0.05F}, {x, 1.34F, 1.2F}, {x, 1.43F, 1.22F}, {x, 1.69F, -0.05F}};
    };
    append(parts.roof.shape, moved(flatSolid(section(-0.76F), section(0.76F)), origin));
}

void addCabinGrounds(CabinParts& parts) {
    append(parts.ground.shape, taperedPost({0, -0.3F, 0}, 0.3F, 3.05F, 3.25F, 14));
    for (const glm::vec4 fir : {glm::vec4(-2.45F, 0, 0.75F, 1.05F), glm::vec4(2.5F, 0, -0.75F, 0.72F)}) {
        const glm::vec3 foot(fir);
        append(parts.timber.shape, taperedPost(foot - glm::vec3(0, 0.05F, 0), 0.6F * fir.w, 0.11F, 0.08F, 6));
        for (const float tier : {0.F, 1.F, 2.F})
            append(parts.trees.shape, taperedPost(foot + glm::vec3(0, (0.42F + 0.5F * tier) * fir.w, 0), 0.9F * fir.w,
                                                  (0.62F - 0.13F * tier) * fir.w, 0, 7, tier * 0.07F));
    }
    append(parts.stone.shape, taperedPost({1.75F, -0.05F, 1.8F}, 0.36F, 0.38F, 0.22F, 6));
    append(parts.stone.shape, taperedPost({2.2F, -0.05F, 1.45F}, 0.22F, 0.22F, 0.12F, 5, 0.1F));
    append(parts.stone.shape, taperedPost({-0.35F, -0.05F, 2.62F}, 0.09F, 0.27F, 0.23F, 6, 0.04F));
}

} // namespace

Mesh cabinMesh() {
    CabinParts parts;
    addCabinBody(parts);
    addCabinOpenings(parts);
    addCabinPorch(parts);
    addCabinGrounds(parts);
    return assembled({&parts.walls, &parts.roof, &parts.timber, &parts.door, &parts.windows, &parts.stone, &parts.trees,
                      &parts.ground});
}

} // namespace inkfrost
