#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/scene/ImageCodec.h"

namespace inkfrost {
namespace {

Color averageOver(const Image& image, glm::ivec2 from, glm::ivec2 to) {
    using Sum = glm::vec<3, std::uint64_t>;
    Sum plain(0), weighted(0);
    std::uint64_t alpha = 0;
    for (int y = from.y; y < to.y; ++y) {
        for (int x = from.x; x < to.x; ++x) {
            const Color pixel = image.at(x, y);
            const Sum color(pixel.r, pixel.g, pixel.b);
            plain += color;
            weighted += color * std::uint64_t{pixel.a};
            alpha += pixel.a;
        }
    }
    const auto count = static_cast<std::uint64_t>(to.x - from.x) * (to.y - from.y);
    const glm::vec<3, std::uint8_t> mean(alpha > 0 ? (weighted + alpha / 2) / alpha : (plain + count / 2) / count);
    return {mean.r, mean.g, mean.b, static_cast<std::uint8_t>((alpha + count / 2) / count)};
}

} // namespace

Image scaledDown(const Image& image, int maxSide) {
    const glm::ivec2 size(image.width, image.height);
    const int longest = std::max(size.x, size.y);
    if (longest <= maxSide) return image;
    const glm::ivec2 target = glm::max((size * maxSide + longest / 2) / longest, 1);
    Image little(target.x, target.y);
    for (int y = 0; y < target.y; ++y)
        for (int x = 0; x < target.x; ++x)
            little.at(x, y) =
                averageOver(image, glm::ivec2(x, y) * size / target, glm::ivec2(x + 1, y + 1) * size / target);
    return little;
}

} // namespace inkfrost
