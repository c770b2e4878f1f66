#pragma once

#include <QRectF>
#include <QString>
#include <limits>
#include <optional>

class QPainter;

namespace inkfrost {

/// How a slider shows, drags and reads a number. NumberField and the graph's nodes share it.
struct NumberScale {
    /// The ends of a drag.
    float low = 0, high = 1;
    /// What can be typed.
    float lowest = std::numeric_limits<float>::lowest(), highest = std::numeric_limits<float>::max();
    QString unit;
    bool whole = false;
    /// Whether a bar shows where the value lies between the ends.
    bool bar = true;

    /// Kept within the limits.
    float limited(double value) const;
    /// A round number near a hundredth of the range.
    double step() const;
    /// `from` moved by `change` and rounded. It stays between the ends, or no further out than it was.
    float moved(float from, double change, bool fine) const;
    /// With a point in every locale, and the unit.
    QString text(float value) const;
    /// Reads a point or a comma, with or without the unit.
    std::optional<float> read(const QString& typed) const;
};

/// One drag of a slider. Shift can be pressed and released on the way without a jump.
class NumberDrag {
public:
    NumberDrag(NumberScale scale, float value, qreal x, qreal width);
    /// Shift drags finely, and Ctrl in round steps.
    float moveTo(qreal x, Qt::KeyboardModifiers modifiers);

private:
    NumberScale scale_;
    float start_;
    double change_ = 0;
    qreal x_, width_;
};

/// Draws a slider with its label at the left and its value at the right, or in the middle if it has no label.
void paintNumber(QPainter& painter, const QRectF& rect, const NumberScale& scale, float value, const QString& label,
                 bool lit);

} // namespace inkfrost
