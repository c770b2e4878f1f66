#include "editor/graph/ValuePainting.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

#include "editor/io/Conversions.h"
#include "editor/io/Language.h"
#include "editor/widgets/ColorArea.h"
#include "editor/widgets/Theme.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

struct PaintedWords {
    Q_DECLARE_TR_FUNCTIONS(ValuePainting)
};

constexpr QColor kLabelColor{0xc6, 0xca, 0xd0};

/// The share of a row that its fields take; the label has the rest.
qreal fieldShare(ValueType type) {
    switch (type) {
        case ValueType::Color:
            return 0.3;
        case ValueType::Uv:
            return 0.52;
        case ValueType::Vector:
            return 0.62;
        default:
            return 1;
    }
}

void paintPicture(QPainter& painter, const QRectF& rect, const QImage& picture) {
    painter.save();
    QPainterPath outline;
    outline.addRoundedRect(rect, 3, 3);
    painter.setClipPath(outline, Qt::IntersectClip);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect, picture);
    painter.restore();
}

void paintTexture(QPainter& painter, const QRectF& row, const EditableValue& value, bool lit) {
    const bool broken = !value.fault.isEmpty();
    paintRounded(painter, row, lit ? theme::kField.lighter(125) : theme::kField);
    const QRectF square(row.topLeft() + QPointF(2, 2), QSizeF(row.height() - 4, row.height() - 4));
    if (value.picture.isNull()) {
        paintRounded(painter, square, theme::kPanel, Qt::transparent, 3);
        (broken          ? icon("warning", theme::kWarning)
         : value.painted ? icon("brush", theme::kAccent)
                         : icon("image", theme::kDisabledText))
            .paint(&painter, QRectF(square.center() - QPointF(9, 9), QSizeF(18, 18)).toRect());
    } else {
        paintColorChip(painter, square, QColor(Qt::transparent));
        paintPicture(painter, square, value.picture);
    }
    const QRectF button = valueButton(value, row);
    QRectF line(square.right() + 6, row.top() + 1, 0, row.height() / 2 - 1);
    line.setRight(button.isEmpty() ? row.right() - 4 : button.left());
    paintLine(painter, line, value.label, kLabelColor);
    QString file = pathText(fromUtf8(value.text()).filename());
    if (file.isEmpty()) file = PaintedWords::tr("Choose or drop…");
    if (value.port->holdsMask() && !broken)
        file = value.painted ? PaintedWords::tr("Painted") : PaintedWords::tr("Not painted yet");
    if (broken) file = PaintedWords::tr("Relink %1").arg(file);
    paintLine(painter, line.translated(0, line.height()), file, broken ? theme::kWarning : theme::kDimText);
    if (button.isEmpty()) return;
    icon("close", theme::kDimText).paint(&painter, QRectF(button.center() - QPointF(7, 7), QSizeF(14, 14)).toRect());
}

void paintRamp(QPainter& painter, const QRectF& row, const EditableValue& value, bool lit) {
    const QRectF button = valueButton(value, row);
    paintLine(painter, QRectF(row.topLeft(), button.bottomLeft()).adjusted(2, 0, 0, 0), value.label, kLabelColor);
    paintLine(painter, button.adjusted(0, 0, -16, 0), toQString(value.text()),
              value.fault.isEmpty() ? theme::kDimText : theme::kError, Qt::AlignRight);
    paintChevron(painter, button.adjusted(button.width() - 14, 0, 0, 0), Qt::DownArrow, theme::kDimText);
    const QRectF strip = row.adjusted(0, button.height(), 0, 0);
    const QColor idle = lit ? theme::kDimText : theme::kField;
    paintRounded(painter, strip, theme::kField, value.active ? theme::kAccent : idle);
    if (!value.picture.isNull()) paintPicture(painter, strip.adjusted(2, 2, -2, -2), value.picture);
}

void paintChoice(QPainter& painter, const QRectF& row, const EditableValue& value, bool lit) {
    const auto& options = value.port->options;
    const auto option = std::ranges::find(options, value.text(), &ChoiceOption::name);
    const QString chosen = option == options.end() ? toQString(value.text()) : catalogueText(option->label);
    paintRounded(painter, row, lit ? theme::kHover.lighter(115) : theme::kHover);
    const QRectF inner = row.adjusted(7, 0, -18, 0);
    const qreal room = inner.width() - QFontMetricsF(painter.font()).horizontalAdvance(chosen) - 6;
    if (room > 24)
        paintLine(painter, QRectF(inner.topLeft(), QSizeF(room, inner.height())), value.label, theme::kDimText);
    paintLine(painter, inner, chosen, theme::kText, Qt::AlignRight);
    paintChevron(painter, row.adjusted(row.width() - 18, 0, 0, 0), Qt::DownArrow, theme::kDimText);
}

} // namespace

bool hasPicture(ValueType type) {
    return type == ValueType::Texture || type == ValueType::Ramp;
}

QRectF valueField(const EditableValue& value, const QRectF& row, int index) {
    constexpr qreal kGap = 2;
    const qreal all = std::round(row.width() * fieldShare(value.type));
    const qreal each = (all + kGap) / std::max(1, value.numberCount());
    return {row.right() - all + each * index, row.top(), each - kGap, row.height()};
}

QRectF valueButton(const EditableValue& value, const QRectF& row) {
    if (value.type == ValueType::Ramp) return {row.left() + row.width() * 0.4, row.top(), row.width() * 0.6, 17};
    if (value.type != ValueType::Texture || value.text().empty()) return {};
    return row.adjusted(row.width() - 20, 0, 0, 0);
}

void paintValue(QPainter& painter, const QRectF& row, const EditableValue& value, int litField) {
    const bool lit = litField >= 0;
    const QRectF field = valueField(value, row);
    if (value.type == ValueType::Texture) return paintTexture(painter, row, value, lit);
    if (value.type == ValueType::Ramp) return paintRamp(painter, row, value, lit);
    if (value.type == ValueType::Choice) return paintChoice(painter, row, value, lit);
    if (value.type == ValueType::Number) {
        return paintNumber(painter, row, value.scale(), value.number(0), value.label, lit);
    }
    if (value.type == ValueType::Toggle) {
        paintLine(painter, row.adjusted(2, 0, -18, 0), value.label, kLabelColor);
        return paintTickBox(painter, row.adjusted(row.width() - 16, 0, 0, 0), std::get<bool>(value.value), lit);
    }
    paintLine(painter, QRectF(row.topLeft(), field.bottomLeft()).adjusted(2, 0, -2, 0), value.label, kLabelColor);
    if (value.type == ValueType::Color) {
        paintColorChip(painter, field, toQColor(std::get<Color>(value.value)), theme::kRadius);
        paintRounded(painter, field, Qt::NoBrush, QColor(255, 255, 255, lit ? 150 : 40));
    }
    NumberScale scale = value.scale();
    scale.unit.clear();
    for (int index = 0; index < value.numberCount(); ++index) {
        paintNumber(painter, valueField(value, row, index), scale, value.number(index), {}, index == litField);
    }
}

void paintLine(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color,
               Qt::Alignment alignment) {
    painter.setPen(color);
    painter.drawText(rect, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, rect.width()));
}

} // namespace inkfrost
