#pragma once

#include <inkfrost/Renderer.h>

#include <QString>
#include <glm/glm.hpp>

#include "renderer/gl/HeadlessContext.h"
#include "tests/support/Materials.h"
#include "tests/support/Pictures.h"

namespace inkfrost::testing {

using SharedMesh = std::shared_ptr<const Mesh>;
SharedMesh prepared(Mesh mesh);
/// A unit sphere whose normals are exact at its vertices.
SharedMesh ball(int columns = 48);
/// Fills the view of `plainStage`, with UVs from corner to corner.
SharedMesh card(glm::vec3 normal = {0, 0, 1}, Color color = {255, 255, 255});
/// With hard edges, round the Y axis from -0.6 to 0.6.
Mesh prism(int sides, float baseRadius, float lidRadius);

/// One white light, no ambient or anti-aliasing, a transparent background, and an orthographic camera on +Z.
Stage plainStage(glm::vec3 towardLight = {0, 0, 1}, float viewHeight = 2);

/// A context and a renderer, with textures that are made in memory.
class Easel {
public:
    /// Returns the path that names it. `at` gives the colour for a UV.
    std::string texture(int side, const std::function<glm::vec4(glm::vec2)>& at);
    Image draw(const Material& material, const SharedMesh& mesh = card(), const Stage& stage = plainStage(),
               glm::ivec2 size = {8, 8}, const glm::mat4& transform = glm::mat4(1));
    Renderer& renderer() { return renderer_; }

private:
    std::map<std::filesystem::path, std::shared_ptr<const Image>> textures_;
    HeadlessContext context_;
    Renderer renderer_{[this](const std::filesystem::path& file) { return textures_[file]; }};
};

/// Checks the ring of pure `ink` round whatever else is drawn: nowhere thinner or thicker than `pixels`, give or
/// take what the pixel grid hides. Returns what is wrong, if anything.
QString outlineFault(const Image& image, Color ink, float pixels);

} // namespace inkfrost::testing
