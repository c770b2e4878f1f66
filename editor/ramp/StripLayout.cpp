#include "editor/ramp/StripLayout.h"

#include <QLineF>

namespace inkfrost {
namespace {

constexpr qreal kStripMargin = 8, kLaneHeight = 24, kHandleWidth = 12;
constexpr float kClosestView = 1 / 64.F;

} // namespace

QRectF StripLayout::header() const {
    return {kStripMargin, 0, size.width() - 2 * kStripMargin, std::round(std::clamp(size.height() * 0.2, 18., 40.))};
}

QRectF StripLayout::colors() const {
    return {header().bottomLeft(), lane().topRight()};
}

QRectF StripLayout::lane() const {
    return {kStripMargin, size.height() - kLaneHeight, header().width(), kLaneHeight};
}

qreal StripLayout::xOf(float u) const {
    return colors().left() + (u - viewStart) / viewSpan * colors().width();
}

qreal StripLayout::yOf(float v) const {
    return colors().top() + v * colors().height();
}

float StripLayout::uAt(qreal x) const {
    return viewStart + viewSpan * static_cast<float>((x - colors().left()) / colors().width());
}

float StripLayout::vAt(qreal y) const {
    return static_cast<float>(std::clamp((y - colors().top()) / colors().height(), 0., 1.));
}

QRectF StripLayout::rowRect(const Ramp& ramp, int row) const {
    const auto count = static_cast<float>(ramp.rows.size());
    const auto top = [&](float index) {
        return yOf(std::clamp(ramp.blendRows && count > 1 ? (index - 0.5F) / (count - 1) : index / count, 0.F, 1.F));
    };
    return {QPointF(colors().left(), top(row)), QPointF(colors().right(), top(row + 1))};
}

QRectF StripLayout::handle(const RampRow& row, int stop) const {
    const float position = row.stops[stop].position;
    const bool meetsNext = stop + 1 < std::ssize(row.stops) && row.stops[stop + 1].position == position;
    const bool meetsPrevious = stop > 0 && row.stops[stop - 1].position == position;
    const qreal pair =
        std::clamp(xOf(position), kHandleWidth + 1, std::max(size.width() - kHandleWidth - 1, kHandleWidth + 1));
    const bool paired = meetsNext != meetsPrevious && std::abs(pair - xOf(position)) < kHandleWidth / 2;
    const qreal centre = paired ? pair + (meetsNext ? -1 : 1) * kHandleWidth / 2 : xOf(position);
    return {centre - kHandleWidth / 2, lane().top() + 8, kHandleWidth, 14};
}

std::optional<QPointF> StripLayout::midpoint(const RampRow& row, int stop) const {
    if (stop + 1 >= std::ssize(row.stops)) return std::nullopt;
    const RampStop &from = row.stops[stop], &to = row.stops[stop + 1];
    const qreal left = xOf(from.position), right = xOf(to.position);
    if (from.interpolation == Interpolation::Constant || from.color == to.color || right - left < 2.5 * kHandleWidth)
        return std::nullopt;
    return QPointF(std::lerp(left, right, from.midpoint), lane().top() + 9);
}

int StripLayout::handleAt(const RampRow& row, QPointF point, int preferred) const {
    int nearest = -1;
    qreal reach = kHandleWidth / 2 + 2;
    for (int stop = 0; stop < std::ssize(row.stops); ++stop) {
        const qreal distance = std::abs(handle(row, stop).center().x() - point.x());
        if (stop == preferred && distance < kHandleWidth / 2) return stop;
        if (distance > reach) continue;
        nearest = stop;
        reach = distance;
    }
    return nearest;
}

int StripLayout::midpointAt(const RampRow& row, QPointF point) const {
    for (int stop = 0; stop < std::ssize(row.stops); ++stop)
        if (const auto centre = midpoint(row, stop); centre && QLineF(*centre, point).length() < 6) return stop;
    return -1;
}

void StripLayout::zoom(float factor, qreal x) {
    const float anchor = uAt(x);
    viewSpan = std::clamp(viewSpan / factor, kClosestView, 1.F);
    pan(anchor - uAt(x));
}

void StripLayout::pan(float distance) {
    viewStart = std::clamp(viewStart + distance, 0.F, 1 - viewSpan);
}

} // namespace inkfrost
