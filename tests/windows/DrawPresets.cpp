// Draws each material in a folder with no window, and compares it with the PNG of the same name, which Linux drew.
#include <inkfrost/Renderer.h>

#include <algorithm>
#include <cstdio>

#include "renderer/gl/HeadlessContext.h"

namespace {

using namespace inkfrost;

constexpr double kRequiredShare = 0.999;

double matchingShare(const Image& first, const Image& second) {
    std::size_t matching = 0;
    for (std::size_t i = 0; i < first.pixels.size(); ++i) {
        const Color a = first.pixels[i], b = second.pixels.at(i);
        matching += std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 3 ? 1 : 0;
    }
    return static_cast<double>(matching) / static_cast<double>(first.pixels.size());
}

bool drawAll(const std::filesystem::path& folder) {
    const HeadlessContext context;
    Renderer renderer;
    const auto mesh = std::make_shared<const Mesh>(builtInMesh("figure"));
    int count = 0;
    double worst = 1;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        std::filesystem::path file = entry.path();
        if (file.extension() != ".json") continue;
        Scene scene{.stage = defaultStage()};
        scene.objects.push_back(
            {mesh, {std::make_shared<Material>(loadMaterial(file))}, modelMatrix(scene.stage.model, *mesh)});
        const Image expected = loadImage(file.replace_extension(".png"));
        const double share = matchingShare(expected, renderer.picture(scene, {expected.width, expected.height}));
        std::printf("%s: %.2f%%\n", file.stem().string().c_str(), 100 * share);
        worst = std::min(worst, share);
        ++count;
    }
    std::printf("%d presets; the worst matches on %.2f%% of its pixels\n", count, 100 * worst);
    return count > 0 && worst >= kRequiredShare;
}

} // namespace

int main() {
    try {
        return drawAll(u8"雪 材质") ? 0 : 1;
    } catch (const std::exception& error) {
        std::printf("%s\n", error.what());
        return 1;
    }
}
