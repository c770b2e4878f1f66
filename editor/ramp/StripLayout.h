#pragma once

#include <inkfrost/Ramp.h>

#include <QRectF>

namespace inkfrost {

/// Where the parts of the ramp strip lie: a header with the histogram, the colours, and a lane of handles.
struct StripLayout {
    QSizeF size;
    /// The stretch of the ramp that is in view.
    float viewStart = 0, viewSpan = 1;

    QRectF header() const;
    QRectF colors() const;
    QRectF lane() const;

    qreal xOf(float u) const;
    qreal yOf(float v) const;
    /// Not clamped, so that a brush can come in from beyond an end.
    float uAt(qreal x) const;
    float vAt(qreal y) const;
    QRectF rowRect(const Ramp& ramp, int row) const;

    /// The two stops of a hard edge stand side by side.
    QRectF handle(const RampRow& row, int stop) const;
    /// Of the segment after a stop, if it fades and there is room to show it.
    std::optional<QPointF> midpoint(const RampRow& row, int stop) const;
    /// -1 for none. Among handles that overlap, `preferred` wins.
    int handleAt(const RampRow& row, QPointF point, int preferred) const;
    int midpointAt(const RampRow& row, QPointF point) const;

    /// Keeps the ramp's place under `x` where it is.
    void zoom(float factor, qreal x);
    void pan(float distance);
};

} // namespace inkfrost
