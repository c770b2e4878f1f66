#pragma once

#include <QRect>

#include "tests/editor/export/Comparison.h"
#include "tests/support/Paths.h"

// Scenes that show each node and each feature of the host, and the same scenes with that feature switched off.
namespace inkfrost::testing {

/// The width and height of every case's picture.
inline constexpr int kCaseSide = 192;

/// The mesh is in its own space, and the stage's `model` places it.
struct CaseScene {
    Material material;
    Mesh mesh;
    Stage stage;

    ExportRequest request() const;
};

struct Feature {
    /// A type of node or a feature of the host, and which output or option it is, if there are several.
    std::string row, detail;
    /// Features may share one, if their areas are apart.
    std::shared_ptr<const CaseScene> off;
    QRect area{0, 0, kCaseSide, kCaseSide};
};

/// One picture for an engine to draw.
struct FeatureCase {
    std::string name;
    CaseScene scene;
    std::vector<Feature> features;
};

/// Every output and every option of every node, each on a tile of its own. Throws Error if a node has no case.
std::vector<FeatureCase> nodeCases(const std::vector<Light>& lights, const std::filesystem::path& texture);
std::vector<FeatureCase> hostCases(const std::filesystem::path& texture);

/// Under one directional light. Neither the camera nor the model lies along the world's axes, and the model is scaled.
Stage caseStage();
/// From the space in which that stage's picture spans -1 to 1 in X and Y, at Z = 0, to the world.
glm::mat4 pictureToWorld();
/// Takes a shape in that space, and gives it prepared and in the model's own.
Mesh facingCamera(const Mesh& shape);
/// Smooth in every channel, alpha too, and with no symmetry. It tiles, and can serve as a normal map.
Image wavyTexture();

} // namespace inkfrost::testing
