#include "tests/renderer/gl/Easel.h"

#include <algorithm>

#include "renderer/scene/Shapes.h"

namespace inkfrost::testing {

SharedMesh prepared(Mesh mesh) {
    prepare(mesh);
    return std::make_shared<const Mesh>(std::move(mesh));
}

SharedMesh ball(int columns) {
    Mesh mesh = smoothSheet(columns, columns / 2, onSphere);
    mesh.normals = mesh.positions;
    return prepared(std::move(mesh));
}

SharedMesh card(glm::vec3 normal, Color color) {
    return prepared({.positions = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
                     .normals = std::vector(4, normal),
                     .uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
                     .indices = {0, 1, 2, 0, 2, 3},
                     .parts = {{.name = "card", .indexCount = 6, .baseColor = color}}});
}

Mesh prism(int sides, float baseRadius, float lidRadius) {
    std::vector<glm::vec3> base, lid;
    for (int side = 0; side < sides; ++side) {
        const glm::vec2 around = onCircle(static_cast<float>(side) / sides);
        base.emplace_back(around.x * baseRadius, -0.6F, around.y * baseRadius);
        lid.emplace_back(around.x * lidRadius, 0.6F, around.y * lidRadius);
    }
    return flatSolid(base, lid);
}

Stage plainStage(glm::vec3 towardLight, float viewHeight) {
    return {.camera = {.orthoHeight = viewHeight},
            .lights = {{.towardLight = towardLight}},
            .background = {0, 0, 0, 0},
            .samples = 1};
}

std::string Easel::texture(int side, const std::function<glm::vec4(glm::vec2)>& at) {
    Image image(side, side);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) image.at(x, side - 1 - y) = toColor(at((glm::vec2(x, y) + 0.5F) / float(side)));
    std::string path = "/texture-" + std::to_string(textures_.size());
    textures_[path] = std::make_shared<const Image>(std::move(image));
    return path;
}

Image Easel::draw(const Material& material, const SharedMesh& mesh, const Stage& stage, glm::ivec2 size,
                  const glm::mat4& transform) {
    return renderer_.picture({stage, {{mesh, {std::make_shared<const Material>(material)}, transform}}}, size);
}

QString outlineFault(const Image& image, Color ink, float pixels) {
    const auto isSurface = [&](int x, int y) { return image.at(x, y).a != 0 && image.at(x, y) != ink; };
    std::vector<float> distances(image.pixels.size(), 1e6F);
    const int reach = static_cast<int>(pixels) + 4;
    int borderPixels = 0;
    for (int y = reach; y < image.height - reach; ++y) {
        for (int x = reach; x < image.width - reach; ++x) {
            const bool inside =
                isSurface(x - 1, y) && isSurface(x + 1, y) && isSurface(x, y - 1) && isSurface(x, y + 1);
            if (!isSurface(x, y) || inside) continue;
            ++borderPixels;
            for (int down = -reach; down <= reach; ++down) {
                for (int right = -reach; right <= reach; ++right) {
                    float& distance = distances[(y + down) * image.width + x + right];
                    distance = std::min(distance, std::hypot(float(right), float(down)));
                }
            }
        }
    }
    if (borderPixels < 50) return "there is hardly any surface";
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const float distance = distances[y * image.width + x];
            const bool gap = image.at(x, y).a == 0 && distance < pixels - 0.5F;
            // A sharp corner reaches further than the nearest pixel centre that it covers.
            const bool bulge = image.at(x, y) == ink && distance > pixels + 2;
            if (gap || bulge) return QString("a %1 at %2, %3").arg(gap ? "gap" : "bulge").arg(x).arg(y);
        }
    }
    return {};
}

} // namespace inkfrost::testing
