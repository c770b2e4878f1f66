#include "renderer/ramp/Reference.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <map>

#include "renderer/ramp/ColorModels.h"
#include "renderer/ramp/FitStops.h"

namespace inkfrost {
namespace {

constexpr int kMostLineSamples = 385, kMostPaletteSamples = 1 << 16, kClusterRounds = 24;

std::vector<glm::vec4> colorsAlongLine(const Image& picture, glm::vec2 from, glm::vec2 to) {
    const float length = glm::distance(from, to);
    const int count = static_cast<int>(std::clamp(length + 1, 2.F, static_cast<float>(kMostLineSamples)));
    const glm::vec2 step = (to - from) / static_cast<float>(count - 1), side(-step.y, step.x);
    // Short lines are on pixel art, where every pixel is meant.
    const int reach = count < 48 ? 0 : 2;
    std::vector<glm::vec4> colors;
    for (int i = 0; i < count; ++i) {
        std::vector<glm::vec4> around;
        for (int along = std::max(i - reach, 0); along <= std::min(i + reach, count - 1); ++along)
            for (int across = -reach; across <= reach; ++across) {
                const glm::ivec2 pixel(glm::clamp(from + step * float(along) + side * float(across), glm::vec2(0),
                                                  glm::vec2(picture.width - 1, picture.height - 1)));
                const Color color = picture.at(pixel.x, pixel.y);
                if (color.a >= 128) around.emplace_back(glm::vec3(toVector(color)), 1);
            }
        if (!around.empty()) colors.push_back(medianOf(std::move(around)));
    }
    return colors;
}

/// The pixels that fall in one small cube of sRGB.
struct ColorCell {
    glm::vec3 oklab{0};
    glm::dvec3 srgbSum{0};
    float weight = 0;
    std::size_t cluster = 0;
};

std::vector<ColorCell> colorCells(const Image& picture) {
    std::map<int, ColorCell> cells;
    const std::size_t total = picture.pixels.size(), stride = total / kMostPaletteSamples + 1;
    for (std::size_t start = 0; start < total; start += stride) {
        // An uneven step, so that it cannot fall in time with stripes.
        const Color color = picture.pixels[std::min(start + (start * 2654435761U >> 16) % stride, total - 1)];
        if (color.a < 128) continue;
        ColorCell& cell = cells[(color.r >> 3) << 10 | (color.g >> 3) << 5 | color.b >> 3];
        cell.srgbSum += glm::dvec3(toVector(color));
        ++cell.weight;
    }
    std::vector<ColorCell> list;
    for (auto& [key, cell] : cells) {
        cell.oklab = toOklab(cell.srgbSum / static_cast<double>(cell.weight));
        list.push_back(cell);
    }
    return list;
}

float squaredGap(glm::vec3 a, glm::vec3 b) {
    return glm::dot(a - b, a - b);
}

// Rounds of k-means, until no cell changes its cluster.
void settleClusters(std::vector<ColorCell>& cells, std::vector<glm::vec3>& centres) {
    bool moved = true;
    for (int round = 0; moved && round < kClusterRounds; ++round) {
        moved = false;
        std::vector<glm::vec4> sums(centres.size(), glm::vec4(0));
        for (ColorCell& cell : cells) {
            float least = squaredGap(cell.oklab, centres[cell.cluster]);
            for (std::size_t i = 0; i < centres.size(); ++i) {
                const float gap = squaredGap(cell.oklab, centres[i]);
                if (gap >= least) continue;
                least = gap;
                cell.cluster = i;
                moved = true;
            }
            sums[cell.cluster] += glm::vec4(cell.oklab, 1) * cell.weight;
        }
        for (std::size_t i = 0; i < centres.size(); ++i)
            if (sums[i].w > 0) centres[i] = sums[i] / sums[i].w;
    }
}

// A cluster that is mostly one flat colour gives exactly that colour, not a mean muddied by its edges.
std::optional<Color> colorOfCluster(const std::vector<ColorCell>& cells, std::size_t cluster, glm::vec3 centre) {
    const ColorCell* heaviest = nullptr;
    float total = 0;
    for (const ColorCell& cell : cells) {
        if (cell.cluster != cluster) continue;
        total += cell.weight;
        if (!heaviest || cell.weight > heaviest->weight) heaviest = &cell;
    }
    if (!heaviest) return std::nullopt;
    const glm::vec3 flat(heaviest->srgbSum / static_cast<double>(heaviest->weight));
    return toColor({heaviest->weight > 0.4F * total ? flat : fromOklab(centre), 1});
}

} // namespace

std::vector<RampStop> stopsAlongLine(const Image& picture, glm::vec2 from, glm::vec2 to, float tolerance) {
    if (picture.pixels.empty() || !std::isfinite(glm::distance(from, to))) return {};
    const std::vector<glm::vec4> colors = colorsAlongLine(picture, from, to);
    const int count = static_cast<int>(colors.size());
    return count == 0 ? std::vector<RampStop>{} : fitStops(colors, tolerance, count < 16 ? 0 : 1 + count / 48);
}

std::vector<Color> mainColors(const Image& picture, int count) {
    std::vector<ColorCell> cells = colorCells(picture);
    std::vector<glm::vec3> centres;
    // Each new cluster starts at the cell that is worst served so far, so the result never varies.
    while (std::ssize(centres) < std::min<std::ptrdiff_t>(count, std::ssize(cells))) {
        const auto want = [&](const ColorCell& cell) {
            return cell.weight * (centres.empty() ? 1 : squaredGap(cell.oklab, centres[cell.cluster]));
        };
        const auto worst = std::max_element(cells.begin(), cells.end(),
                                            [&](const ColorCell& a, const ColorCell& b) { return want(a) < want(b); });
        centres.push_back(worst->oklab);
        settleClusters(cells, centres);
    }
    std::vector<Color> colors;
    for (std::size_t i = 0; i < centres.size(); ++i)
        if (const auto color = colorOfCluster(cells, i, centres[i])) colors.push_back(*color);
    std::sort(colors.begin(), colors.end(),
              [](Color a, Color b) { return toOklab(toVector(a)).x < toOklab(toVector(b)).x; });
    return colors;
}

} // namespace inkfrost
