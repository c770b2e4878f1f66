#include "editor/viewport/Contours.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace inkfrost {

QList<QLineF> contourLines(const std::vector<float>& values, int width, float level, float largestStep) {
    static constexpr std::array<QPointF, 4> kCorners{{{0.5, 0.5}, {1.5, 0.5}, {1.5, 1.5}, {0.5, 1.5}}};
    QList<QLineF> lines;
    const int height = width > 0 ? static_cast<int>(values.size()) / width : 0;
    for (int y = 0; y + 1 < height; ++y) {
        const float* above = values.data() + static_cast<std::size_t>(y) * width;
        const float* below = above + width;
        for (int x = 0; x + 1 < width; ++x) {
            const bool high = above[x] >= level;
            if (high == (above[x + 1] >= level) && high == (below[x] >= level) && high == (below[x + 1] >= level))
                continue;
            const std::array cell{above[x], above[x + 1], below[x + 1], below[x]};
            if (std::isnan(cell[0] + cell[1] + cell[2] + cell[3])) continue;
            if (const auto range = std::ranges::minmax(cell); range.max - range.min > largestStep) continue;

            // A square's sides are crossed twice or four times.
            std::array<QPointF, 4> crossings;
            std::size_t count = 0;
            for (std::size_t from = 0; from < 4; ++from) {
                const std::size_t to = (from + 1) % 4;
                if ((cell[from] >= level) == (cell[to] >= level)) continue;
                const double share = (level - cell[from]) / (cell[to] - cell[from]);
                crossings[count++] = QPointF(x, y) + kCorners[from] + (kCorners[to] - kCorners[from]) * share;
            }
            for (std::size_t i = 0; i < count; i += 2) lines.append({crossings[i], crossings[i + 1]});
        }
    }
    return lines;
}

} // namespace inkfrost
