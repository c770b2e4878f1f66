#include "tests/renderer/ramp/RampChecks.h"

#include <QStringList>
#include <algorithm>
#include <random>

namespace inkfrost::testing {

Color rgb(const char* hex) {
    return parseColor(hex).value_or(Color{1, 2, 3, 4});
}

QString hexAt(const RampRow& row, float u) {
    return QString::fromStdString(toHex(toColor(evaluate(row, u))));
}

QString stopsText(const std::vector<RampStop>& stops) {
    const QStringList shapes{"constant", "linear", "smooth"};
    QStringList parts;
    for (const RampStop& stop : stops)
        parts << QString("%1:%2/%3")
                     .arg(stop.position, 0, 'g', 2)
                     .arg(toHex(stop.color).c_str(), shapes[static_cast<int>(stop.interpolation)]);
    return parts.join(' ');
}

float gapOf(glm::vec4 a, glm::vec4 b) {
    return 255 * std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

float gapOf(const RampRow& a, const RampRow& b) {
    float gap = 0;
    for (int i = 0; i < 1000; ++i)
        gap = std::max(gap, gapOf(evaluate(a, (i + 0.5F) / 1000), evaluate(b, (i + 0.5F) / 1000)));
    return gap;
}

RampRow randomRow(unsigned seed) {
    std::mt19937 random(seed);
    const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
    RampRow row{.blend = static_cast<BlendSpace>(random() % 5)};
    for (auto left = random() % 6 + 1; left > 0; --left)
        row.stops.push_back({(random() % 21) / 20.F,
                             {byte(), byte(), byte()},
                             static_cast<Interpolation>(random() % 3),
                             (random() % 7 + 2) / 10.F});
    std::stable_sort(row.stops.begin(), row.stops.end(), [](auto& a, auto& b) { return a.position < b.position; });
    return row;
}

} // namespace inkfrost::testing
