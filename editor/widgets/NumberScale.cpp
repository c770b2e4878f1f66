#include "editor/widgets/NumberScale.h"

#include <QPainter>
#include <cmath>

#include "editor/widgets/Theme.h"
#include "renderer/support/Text.h"

namespace inkfrost {

float NumberScale::limited(double value) const {
    return float(std::max<double>(lowest, std::min<double>(whole ? std::round(value) : value, highest)));
}

double NumberScale::step() const {
    const double span = high > low ? double(high) - low : 1;
    const double hundredth = std::pow(10, std::floor(std::log10(span / 100) + 0.3));
    return whole ? std::max(1.0, hundredth) : hundredth;
}

float NumberScale::moved(float from, double change, bool fine) const {
    const double grain = fine ? step() / 10 : step();
    const double rounded = std::round((from + change) / grain) * grain + 0.0;
    return limited(std::max<double>(std::min(low, from), std::min<double>(rounded, std::max(high, from))));
}

QString NumberScale::text(float value) const {
    const int decimals = std::clamp(int(std::round(-std::log10(step()))) + 1, 3, 7);
    QString digits = QString::number(value, 'f', decimals);
    while (digits.endsWith('0')) digits.chop(1);
    if (digits.endsWith('.')) digits.chop(1);
    if (digits == "-0") digits = "0";
    if (digits.size() > 9) digits = QString::number(value, 'g', 4);
    return digits + (unit.isEmpty() || !unit.front().isLetter() ? "" : " ") + unit;
}

std::optional<float> NumberScale::read(const QString& typed) const {
    QString digits = typed.trimmed();
    if (digits.endsWith(unit, Qt::CaseInsensitive)) digits.chop(unit.size());
    const auto number = parseNumber(digits.replace(',', '.').toStdString());
    return number ? std::optional(limited(*number)) : std::nullopt;
}

NumberDrag::NumberDrag(NumberScale scale, float value, qreal x, qreal width)
    : scale_(std::move(scale)), start_(value), x_(x), width_(std::max(width, 120.0)) {}

float NumberDrag::moveTo(qreal x, Qt::KeyboardModifiers modifiers) {
    const bool fine = modifiers.testFlag(Qt::ShiftModifier);
    change_ += (x - std::exchange(x_, x)) / width_ * (double(scale_.high) - scale_.low) * (fine ? 0.1 : 1);
    // What is dragged past an end is forgotten, so that turning back answers at once.
    change_ =
        std::clamp(change_, std::min(0.0, double(scale_.low) - start_), std::max(0.0, double(scale_.high) - start_));
    const double round = scale_.step() * 10;
    const double snapped = std::round((start_ + change_) / round) * round - start_;
    return scale_.moved(start_, modifiers.testFlag(Qt::ControlModifier) ? snapped : change_, fine);
}

void paintNumber(QPainter& painter, const QRectF& rect, const NumberScale& scale, float value, const QString& label,
                 bool lit) {
    paintRounded(painter, rect, lit ? theme::kField.lighter(125) : theme::kField);
    painter.save();
    if (scale.bar && scale.high > scale.low) {
        const qreal share = std::clamp((qreal(value) - scale.low) / (qreal(scale.high) - scale.low), 0.0, 1.0);
        painter.save();
        painter.setClipRect(QRectF(rect.topLeft(), QSizeF(rect.width() * share, rect.height())), Qt::IntersectClip);
        paintRounded(painter, rect, lit ? theme::kAccentFill.lighter(120) : theme::kAccentFill);
        painter.restore();
    }
    const QString text = scale.text(value);
    const qreal margin = rect.width() < 70 ? 3 : 7;
    const QRectF inner = rect.adjusted(margin, 0, -margin, 0);
    const QFontMetricsF metrics(painter.font());
    painter.setPen(theme::kText);
    painter.drawText(inner, label.isEmpty() ? Qt::AlignCenter : Qt::AlignVCenter | Qt::AlignRight, text);
    painter.setPen(theme::kText.darker(115));
    painter.drawText(inner, Qt::AlignVCenter,
                     metrics.elidedText(label, Qt::ElideRight, inner.width() - metrics.horizontalAdvance(text) - 4));
    painter.restore();
}

} // namespace inkfrost
