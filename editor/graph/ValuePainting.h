#pragma once

#include "editor/graph/EditableValue.h"

namespace inkfrost {

/// A texture's or ramp's row is taller than the others, to hold its thumbnail.
inline constexpr int kPictureRowHeight = 38;
bool hasPicture(ValueType type);

/// Within a value's row: one of its sliders, or the well of a colour, toggle or choice.
QRectF valueField(const EditableValue& value, const QRectF& row, int index = 0);
/// The button that clears a texture or chooses another ramp. Empty for other values.
QRectF valueButton(const EditableValue& value, const QRectF& row);
/// Draws a value of any type with its label. `litField` is the field under the pointer, or -1.
void paintValue(QPainter& painter, const QRectF& row, const EditableValue& value, int litField);
/// One line of text, shortened to fit.
void paintLine(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color,
               Qt::Alignment alignment = Qt::AlignLeft);

} // namespace inkfrost
