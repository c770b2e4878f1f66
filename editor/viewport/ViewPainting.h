#pragma once

#include <QPainter>

// Marks that must read well over any picture.
namespace inkfrost {

inline constexpr QColor kSunColor{0xff, 0xd8, 0x7a};
inline constexpr QColor kSnowColor{0xf2, 0xf9, 0xff};
inline constexpr QColor kMarkShadow{0x10, 0x11, 0x14, 150};
inline constexpr QColor kMarkPlate{0x17, 0x18, 0x1b, 210};

/// The chequers that show behind a transparent background.
QBrush transparencyBrush();
/// With a dark edge on both sides.
void paintEdgedLines(QPainter& painter, const QList<QLineF>& lines, const QColor& color, qreal width);
/// A line of text on a dark plate, whose `corner` lies at `place`. It is moved to stay inside `bounds`.
void paintTag(QPainter& painter, const QString& text, QPointF place, Qt::Corner corner, const QRectF& bounds);

enum class Emblem { Sun, Snowflake };
QColor colorOf(Emblem emblem);
void paintEmblem(QPainter& painter, Emblem emblem, QPointF middle, qreal radius);

} // namespace inkfrost
