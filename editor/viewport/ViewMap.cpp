#include "editor/viewport/ViewMap.h"

#include <QTransform>
#include <algorithm>
#include <cmath>
#include <limits>

#include "editor/viewport/Contours.h"

namespace inkfrost {
namespace {

/// Less than this changes no colour that the eye could see.
constexpr float kLeastWeight = 0.01F;
constexpr float kLargestSmoothStep = 0.2F;

bool readsRamp(const Probe::Sample& sample) {
    return sample.weight >= kLeastWeight;
}

bool inRows(const Probe::Sample& sample, const ViewMap::Band& band) {
    return sample.v >= band.firstV && sample.v <= band.lastV;
}

} // namespace

ViewMap::ViewMap(Probe probe, QSizeF view)
    : probe_(std::move(probe)), scaleX_(probe_.width / view.width()), scaleY_(probe_.height / view.height()) {
    for (Probe::Sample& sample : probe_.samples) {
        if (sample.object > 0) sample.part = kPlacedPart;
        if (!std::isfinite(sample.u + sample.v + sample.weight)) sample.u = sample.v = sample.weight = 0;
        if (sample.weight == 0) continue;
        sample.u = std::clamp(sample.u, 0.0F, 1.0F);
        sample.v = std::clamp(sample.v, 0.0F, 1.0F);
    }
}

const Probe::Sample& ViewMap::sampleAt(QPointF place) const {
    static const Probe::Sample kNothing;
    const double x = place.x() * scaleX_, y = place.y() * scaleY_;
    if (x < 0 || y < 0 || x >= probe_.width || y >= probe_.height) return kNothing;
    return probe_.at(static_cast<int>(x), static_cast<int>(y));
}

int ViewMap::partAt(QPointF place) const {
    return sampleAt(place).part;
}

float ViewMap::weightAt(QPointF place) const {
    return sampleAt(place).weight;
}

bool ViewMap::continuous(Reading first, Reading second) {
    return std::abs(first.u - second.u) <= kLargestSmoothStep && std::abs(first.v - second.v) <= kLargestSmoothStep;
}

std::optional<ViewMap::Reading> ViewMap::readingAt(QPointF place) const {
    const Probe::Sample& nearest = sampleAt(place);
    if (!readsRamp(nearest)) return std::nullopt;
    const double x = place.x() * scaleX_ - 0.5, y = place.y() * scaleY_ - 0.5;
    double sum = 0, total = 0;
    for (const double row : {std::floor(y), std::floor(y) + 1}) {
        for (const double column : {std::floor(x), std::floor(x) + 1}) {
            const Probe::Sample& sample = sampleAt({(column + 0.5) / scaleX_, (row + 0.5) / scaleY_});
            if (!readsRamp(sample) || !continuous({nearest.u, nearest.v}, {sample.u, sample.v})) continue;
            const double share = (1 - std::abs(x - column)) * (1 - std::abs(y - row));
            sum += share * sample.u;
            total += share;
        }
    }
    return Reading{static_cast<float>(sum / total), nearest.v};
}

std::vector<std::optional<ViewMap::Reading>> ViewMap::readingsAlong(QPointF from, QPointF to) const {
    const int steps = std::max(1, static_cast<int>(std::ceil(QLineF(from, to).length() * scaleY_)));
    std::vector<std::optional<Reading>> readings;
    readings.reserve(steps);
    for (int step = 1; step <= steps; ++step) readings.push_back(readingAt(from + (to - from) * step / steps));
    return readings;
}

std::vector<float> ViewMap::histogram(int bins) const {
    std::vector<float> shares(bins);
    float total = 0;
    for (const Probe::Sample& sample : probe_.samples) {
        if (!readsRamp(sample)) continue;
        ++shares[std::min(bins - 1, static_cast<int>(sample.u * bins))];
        ++total;
    }
    if (total == 0) return {};
    for (float& share : shares) share /= total;
    return shares;
}

QImage ViewMap::mask(const Band& band, QRgb inside, QRgb outside) const {
    QImage image(probe_.width, probe_.height, QImage::Format_ARGB32_Premultiplied);
    const QRgb within = qPremultiply(inside), beyond = qPremultiply(outside);
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    for (const Probe::Sample& sample : probe_.samples) {
        if (sample.part < 0)
            *pixel++ = 0;
        else
            *pixel++ = readsRamp(sample) && inRows(sample, band) && sample.u >= band.from && sample.u <= band.to
                           ? within
                           : beyond;
    }
    return image;
}

QList<QLineF> ViewMap::linesAt(float u, const Band& rows) const {
    std::vector<float> values(probe_.samples.size(), std::numeric_limits<float>::quiet_NaN());
    float* value = values.data();
    for (const Probe::Sample& sample : probe_.samples) {
        if (readsRamp(sample) && inRows(sample, rows)) *value = sample.u;
        ++value;
    }
    return inView(contourLines(values, probe_.width, u, kLargestSmoothStep));
}

QList<QLineF> ViewMap::outlineOf(int part) const {
    // Blurring the part's pixels turns the stairs of its border into a smooth line.
    std::vector<float> cover(probe_.samples.size());
    const int width = probe_.width;
    for (int y = 1; y + 1 < probe_.height; ++y) {
        for (int x = 1; x + 1 < width; ++x) {
            if (probe_.at(x, y).part != part) continue;
            float* middle = &cover[static_cast<std::size_t>(y) * width + x];
            for (int down = -1; down <= 1; ++down)
                for (int across = -1; across <= 1; ++across)
                    middle[down * width + across] += (down == 0 ? 0.5F : 0.25F) * (across == 0 ? 0.5F : 0.25F);
        }
    }
    return inView(contourLines(cover, width, 0.45F, 1));
}

QList<QLineF> ViewMap::inView(QList<QLineF> lines) const {
    const QTransform toView = QTransform::fromScale(1 / scaleX_, 1 / scaleY_);
    for (QLineF& line : lines) line = toView.map(line);
    return lines;
}

} // namespace inkfrost
