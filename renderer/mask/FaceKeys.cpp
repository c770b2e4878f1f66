#include "renderer/mask/FaceKeys.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace inkfrost {
namespace {

constexpr int kFaceSide = FaceKeys::kSide;
constexpr float kNoneNear = 1e7F;

std::vector<std::uint8_t> litCountsOf(const std::function<float(glm::vec2)>& degreesAt) {
    std::vector<std::uint8_t> counts;
    for (int y = 0; y < kFaceSide; ++y) {
        for (int x = 0; x < kFaceSide; ++x) {
            const float degrees = degreesAt(glm::vec2(x + 0.5F, kFaceSide - y - 0.5F) / float{kFaceSide});
            counts.push_back(static_cast<std::uint8_t>(
                std::clamp(std::ceil(degrees / FaceKeys::kDegreesApart), 0.F, float{FaceKeys::kCount})));
        }
    }
    return counts;
}

/// One row or column of a squared distance transform: the lower envelope of a parabola at each pixel.
void spreadAlong(float* squares, int stride) {
    std::array<float, kFaceSide> heights{}, starts{};
    std::array<int, kFaceSide> centres{};
    int last = -1;
    for (int at = 0; at < kFaceSide; ++at) {
        heights[at] = squares[at * stride];
        if (heights[at] >= kNoneNear) continue;
        float start = 0;
        for (; last >= 0; --last) {
            const int other = centres[last];
            start = (heights[at] + at * at - heights[other] - other * other) / (2 * (at - other));
            if (start > starts[last]) break;
        }
        centres[++last] = at;
        starts[last] = last == 0 ? -kNoneNear : start;
    }
    for (int at = kFaceSide - 1; at >= 0 && last >= 0; --at) {
        while (starts[last] > at) --last;
        squares[at * stride] = (at - centres[last]) * (at - centres[last]) + heights[centres[last]];
    }
}

/// From each pixel to the edge of those that are `inside`. If none is, they lie just past this column.
std::vector<float> distancesTo(const std::vector<std::uint8_t>& counts, const std::function<bool(int)>& inside,
                               int column) {
    std::vector<float> distances(counts.size());
    std::ranges::transform(counts, distances.begin(), [&](int count) { return inside(count) ? 0 : kNoneNear; });
    for (int y = 0; y < kFaceSide; ++y) spreadAlong(&distances[y * kFaceSide], 1);
    for (int x = 0; x < kFaceSide; ++x) spreadAlong(&distances[x], kFaceSide);
    for (int pixel = 0; pixel < std::ssize(distances); ++pixel) {
        float& distance = distances[pixel];
        distance = (distance < kNoneNear ? std::sqrt(distance) : std::abs(pixel % kFaceSide - column) + 1) - 0.5F;
    }
    return distances;
}

} // namespace

FaceKeys::FaceKeys()
    : litCounts_(litCountsOf([](glm::vec2 uv) {
          const glm::vec2 at = uv * 2.F - 1.F;
          return 90 + glm::degrees(std::asin(std::clamp(at.x * (1 + 0.3F * at.y * at.y), -0.99F, 0.99F)));
      })) {}

FaceKeys::FaceKeys(const Mask& map)
    : litCounts_(litCountsOf([&](glm::vec2 uv) { return faceMapDegrees(map.sample(uv)); })) {}

void FaceKeys::paint(int key, glm::vec2 from, glm::vec2 to, float radius, bool lit) {
    const glm::ivec2 low = glm::clamp(glm::min(from, to) - radius, 0.F, float{kSide});
    const glm::ivec2 high = glm::clamp(glm::max(from, to) + radius + 1.F, 0.F, float{kSide});
    const glm::vec2 line = to - from;
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const glm::vec2 offset = glm::vec2(x, y) + 0.5F - from;
            const float along = std::clamp(glm::dot(offset, line) / std::max(glm::dot(line, line), 1e-6F), 0.F, 1.F);
            std::uint8_t& count = litCounts_[y * kSide + x];
            if (glm::distance(offset, line * along) <= radius)
                count = lit ? std::max<int>(count, key + 1) : std::min<int>(count, key);
        }
    }
}

Mask FaceKeys::swept() const {
    std::vector<float> degrees(litCounts_.size());
    for (int count = 0; count <= kCount; ++count) {
        if (std::ranges::count(litCounts_, count) == 0) continue;
        const auto toShadow = distancesTo(
            litCounts_, [&](int other) { return other < count; }, 0);
        const auto toLight = distancesTo(
            litCounts_, [&](int other) { return other > count; }, kSide - 1);
        for (std::size_t pixel = 0; pixel < degrees.size(); ++pixel) {
            if (litCounts_[pixel] != count) continue;
            const float behind = toShadow[pixel], ahead = toLight[pixel];
            degrees[pixel] = count == 0        ? -3 * ahead
                             : count == kCount ? 180 + 3 * behind
                                               : kDegreesApart * (count - 1 + behind / (behind + ahead));
        }
    }
    // At half the size, eight bits step no faster than the texels do, and filtering gives a smooth edge.
    return maskFrom(kSide / 2, [&](glm::vec2 uv) {
        const float* first = &degrees[std::lround((1 - uv.y) * kSide - 1) * kSide + std::lround(uv.x * kSide - 1)];
        return ((first[0] + first[1] + first[kSide] + first[kSide + 1]) / 4 + 10) / 200;
    });
}

} // namespace inkfrost
