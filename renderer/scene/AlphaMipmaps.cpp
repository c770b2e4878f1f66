#include "renderer/scene/AlphaMipmaps.h"

#include <algorithm>

namespace inkfrost {
namespace {

/// Averages colours by how much of each is seen.
class SeenColor {
public:
    void add(Color color, unsigned weight) {
        sum_ += glm::uvec4(color.r, color.g, color.b, 1) * weight;
        ++count_;
    }
    bool any() const { return sum_.a != 0; }
    Color average() const {
        if (!any()) return {0, 0, 0, 0};
        const glm::vec<4, std::uint8_t> mean = (sum_ + sum_.a / 2) / sum_.a;
        return {mean.r, mean.g, mean.b, static_cast<std::uint8_t>((sum_.a + count_ / 2) / count_)};
    }

private:
    glm::uvec4 sum_{0};
    unsigned count_ = 0;
};

unsigned seenShare(Color texel, std::optional<std::uint8_t> cutoff) {
    return !cutoff ? texel.a : texel.a >= *cutoff ? 255 : 0;
}

Image nextMipmap(const Image& image, std::optional<std::uint8_t> cutoff) {
    Image half(std::max(image.width / 2, 1), std::max(image.height / 2, 1));
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            SeenColor color;
            for (int row = y * image.height / half.height; row < (y + 1) * image.height / half.height; ++row)
                for (int column = x * image.width / half.width; column < (x + 1) * image.width / half.width; ++column)
                    color.add(image.at(column, row), seenShare(image.at(column, row), cutoff));
            half.at(x, y) = color.average();
        }
    }
    return half;
}

void colorUnseenTexels(Image& image, const Image& coarser, std::optional<std::uint8_t> cutoff) {
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            Color& texel = image.at(x, y);
            if (seenShare(texel, cutoff) != 0) continue;
            SeenColor beside;
            for (const int row : {y == 0 ? image.height - 1 : y - 1, y, y + 1 == image.height ? 0 : y + 1})
                for (const int column : {x == 0 ? image.width - 1 : x - 1, x, x + 1 == image.width ? 0 : x + 1})
                    beside.add(image.at(column, row), seenShare(image.at(column, row), cutoff));
            const Color color =
                beside.any() ? beside.average()
                             : coarser.at(std::min(x / 2, coarser.width - 1), std::min(y / 2, coarser.height - 1));
            texel = {color.r, color.g, color.b, texel.a};
        }
    }
}

} // namespace

std::vector<Image> alphaMipmaps(Image image, std::optional<std::uint8_t> cutoff) {
    std::vector<Image> levels;
    levels.push_back(std::move(image));
    const auto cutoffOf = [&](std::size_t level) { return level == 0 ? cutoff : std::nullopt; };
    while (levels.back().pixels.size() > 1) levels.push_back(nextMipmap(levels.back(), cutoffOf(levels.size() - 1)));
    for (std::size_t level = levels.size() - 1; level-- > 0;)
        colorUnseenTexels(levels[level], levels[level + 1], cutoffOf(level));
    return levels;
}

} // namespace inkfrost
