#include "editor/viewport/ViewPainting.h"

#include "editor/widgets/Theme.h"

namespace inkfrost {

QBrush transparencyBrush() {
    constexpr int kSquare = 12;
    QImage tile(2 * kSquare, 2 * kSquare, QImage::Format_RGB32);
    tile.fill(theme::kRaised);
    QPainter painter(&tile);
    painter.fillRect(0, 0, kSquare, kSquare, theme::kHover);
    painter.fillRect(kSquare, kSquare, kSquare, kSquare, theme::kHover);
    painter.end();
    return tile;
}

void paintEdgedLines(QPainter& painter, const QList<QLineF>& lines, const QColor& color, qreal width) {
    painter.setPen(QPen(kMarkShadow, width + 1.6, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(lines);
}

void paintTag(QPainter& painter, const QString& text, QPointF place, Qt::Corner corner, const QRectF& bounds) {
    const QFontMetricsF metrics(painter.font());
    const QString fitted = metrics.elidedText(text, Qt::ElideRight, bounds.width() - 16);
    QRectF plate(place, QSizeF(metrics.horizontalAdvance(fitted) + 16, metrics.height() + 8));
    if (corner == Qt::TopRightCorner || corner == Qt::BottomRightCorner) plate.moveRight(place.x());
    if (corner == Qt::BottomLeftCorner || corner == Qt::BottomRightCorner) plate.moveBottom(place.y());
    plate.moveLeft(std::max(bounds.left(), std::min(plate.left(), bounds.right() - plate.width())));
    plate.moveTop(std::max(bounds.top(), std::min(plate.top(), bounds.bottom() - plate.height())));
    paintRounded(painter, plate, kMarkPlate);
    painter.setPen(theme::kText);
    painter.drawText(plate, Qt::AlignCenter, fitted);
}

QColor colorOf(Emblem emblem) {
    return emblem == Emblem::Sun ? kSunColor : kSnowColor;
}

void paintEmblem(QPainter& painter, Emblem emblem, QPointF middle, qreal radius) {
    painter.save();
    painter.translate(middle);
    painter.scale(radius / 10, radius / 10);
    painter.setPen(Qt::NoPen);
    painter.setBrush(kMarkPlate);
    painter.drawEllipse(QPointF(), 10, 10);
    painter.setBrush(colorOf(emblem));
    const bool sun = emblem == Emblem::Sun;
    if (sun) painter.drawEllipse(QPointF(), 3.8, 3.8);
    painter.setPen(QPen(colorOf(emblem), 1.3, Qt::SolidLine, Qt::RoundCap));
    const int rays = sun ? 8 : 6;
    for (int ray = 0; ray < rays; ++ray) {
        painter.drawLine(QLineF(0, sun ? 5.9 : 0, 0, 7.5));
        if (!sun) painter.drawLines({QLineF(0, 4.2, 1.8, 5.8), QLineF(0, 4.2, -1.8, 5.8)});
        painter.rotate(360.0 / rays);
    }
    painter.restore();
}

} // namespace inkfrost
