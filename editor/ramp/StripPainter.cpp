#include "editor/ramp/StripPainter.h"

#include <QPainter>
#include <QPainterPath>

#include "editor/document/RampTools.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/Theme.h"
#include "renderer/ramp/Sampling.h"

namespace inkfrost {
namespace {

// Light over dark, so that it shows on any colour.
void strokeWithHalo(QPainter& painter, const QPainterPath& path, const QColor& color = Qt::white, qreal width = 1) {
    painter.strokePath(path, QPen(QColor(0, 0, 0, color.alpha() / 2), width + 2));
    painter.strokePath(path, QPen(color, width));
}

QPainterPath uprightLine(qreal x, const QRectF& within) {
    QPainterPath path({x, within.top()});
    path.lineTo(x, within.bottom());
    return path;
}

} // namespace

bool usesBrushTip(RampTools::Tool tool) {
    return tool == RampTools::Tool::Brush || tool == RampTools::Tool::Eraser || tool == RampTools::Tool::Smudge;
}

bool editsStops(RampTools::Tool tool) {
    return tool == RampTools::Tool::Stops || tool == RampTools::Tool::Edges;
}

void StripPainter::paint(QPainter& painter, const StripMarks& marks) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (!cursor_.row()) {
        const QRectF box = layout_.colors().united(layout_.lane());
        paintRounded(painter, box, theme::kField, theme::kBorder);
        painter.setPen(theme::kDimText);
        painter.drawText(box.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This material has no ramp yet. Add a Ramp Lighting node to paint its light."));
        return;
    }
    paintHeader(painter, marks);
    paintColors(painter);
    paintMarks(painter, marks);
    paintLane(painter, marks);
}

QString StripPainter::status(const StripMarks& marks) const {
    const auto& hover = cursor_.context().rampTools.hover();
    const RampRow& row = *cursor_.row();
    const int rows = static_cast<int>(cursor_.ramp()->rows.size());
    if (!cursor_.isUsed()) return tr("No node reads this ramp yet");
    const bool covered = row.paint && (!cursor_.stop() || evaluatePaint(*row.paint, cursor_.stop()->position).a > 0.9F);
    if (covered && cursor_.settings().tool == RampTools::Tool::Stops)
        return cursor_.stop() ? tr("Paint covers this stop: try Adjust > Paint to Stops")
                              : tr("All paint: Adjust > Paint to Stops gives it stops");
    QStringList parts;
    if (hover) {
        parts << QString::number(std::clamp(hover->u, 0.F, 1.F), 'f', layout_.viewSpan < 1 ? 3 : 2)
              << toQString(toHex(toColor(evaluate(*cursor_.ramp(), hover->u, hover->v))));
    }
    const int shownRow = hover && marks.tool ? rowAt(*cursor_.ramp(), hover->v) : cursor_.settings().row;
    if (rows > 1) parts << tr("row %1 of %2").arg(shownRow + 1).arg(rows);
    if (const std::string& name = cursor_.ramp()->rows[shownRow].name; !name.empty()) parts << toQString(name);
    return parts.join("   ");
}

void StripPainter::paintHeader(QPainter& painter, const StripMarks& marks) const {
    const QRectF header = layout_.header();
    const std::vector<float>& shares = cursor_.context().rampTools.histogram();
    // All of a model's far side falls in one bar, and all that is in cast shadow in another. They must not flatten
    // the rest.
    std::array<float, 3> highest{};
    std::ranges::partial_sort_copy(shares, highest, std::greater());
    const float tallest = std::max(highest.back(), highest.front() / 16);
    if (tallest > 0) {
        QPainterPath hills({layout_.xOf(0), header.bottom() + theme::kRadius});
        const auto count = static_cast<float>(shares.size());
        for (std::size_t i = 0; i < shares.size(); ++i) {
            const qreal y = header.bottom() - std::min(shares[i] / tallest, 1.F) * (header.height() - 1);
            hills.lineTo(layout_.xOf(static_cast<float>(i) / count), y);
            hills.lineTo(layout_.xOf(static_cast<float>(i + 1) / count), y);
        }
        hills.lineTo(layout_.xOf(1), header.bottom() + theme::kRadius);
        painter.save();
        painter.setClipRect(header.adjusted(0, 0, 0, theme::kRadius));
        painter.fillPath(hills, theme::kAccentFill.darker(110));
        painter.restore();
    }

    const bool zoomed = layout_.viewSpan < 1;
    const QRectF line(header.left() + 3, header.top(), header.width() - 6, 16);
    const QString left = zoomed ? QString::number(layout_.viewStart, 'f', 3) : tr("Shadow");
    const QString right = zoomed ? QString::number(layout_.viewStart + layout_.viewSpan, 'f', 3) : tr("Light");
    QFont little = painter.font();
    if (little.pixelSize() > 0)
        little.setPixelSize(little.pixelSize() - 1);
    else
        little.setPointSizeF(little.pointSizeF() * 0.9);
    painter.setFont(little);
    painter.setPen(theme::kDimText);
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, left);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, right);
    const int room = static_cast<int>(line.width()) - 2 * painter.fontMetrics().horizontalAdvance(left) - 16;
    painter.setPen(cursor_.isUsed() ? theme::kText : theme::kWarning);
    painter.drawText(line, Qt::AlignCenter, painter.fontMetrics().elidedText(status(marks), Qt::ElideRight, room));
}

void StripPainter::paintColors(QPainter& painter) {
    const Ramp& ramp = *cursor_.ramp();
    const QRectF box = layout_.colors();
    const QSize pixels = (box.size() * painter.device()->devicePixelRatioF()).toSize().expandedTo({1, 1});
    const std::pair view(layout_.viewStart, layout_.viewSpan);
    if (picture_.size() != pixels || pictured_ != ramp || picturedView_ != view) {
        const int rows = static_cast<int>(ramp.rows.size());
        const int lines = std::min(ramp.blendRows && rows > 1 ? std::max(rows, 96) : rows, pixels.height());
        Image image(pixels.width(), lines);
        for (int y = 0; y < lines; ++y)
            for (int x = 0; x < image.width; ++x) {
                Color& pixel = image.at(x, y);
                pixel = toColor(
                    evaluate(ramp, view.first + view.second * texelCentre(x, image.width), texelCentre(y, lines)));
                pixel.a = 255;
            }
        picture_ = toQImage(image).scaled(pixels);
        pictured_ = ramp;
        picturedView_ = view;
    }
    QBrush brush(picture_);
    brush.setTransform(QTransform::fromTranslate(box.left(), box.top())
                           .scale(box.width() / pixels.width(), box.height() / pixels.height()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(box, theme::kRadius, theme::kRadius);

    paintRowLabels(painter);
    if (ramp.rows.size() > 1) {
        painter.setPen(Qt::NoPen);
        const qreal y = layout_.rowRect(ramp, cursor_.settings().row).center().y();
        painter.setBrush(theme::kAccent);
        for (const auto& [x, out] : {std::pair{box.left() - 1, -6}, {box.right() + 1, 6}})
            painter.drawPolygon(QPolygonF({{x, y}, {x + out, y - 5}, {x + out, y + 5}}));
    }
}

void StripPainter::paintMarks(QPainter& painter, const StripMarks& marks) const {
    const QRectF box = layout_.colors();
    const Ramp& ramp = *cursor_.ramp();
    const RampTools::Settings& settings = cursor_.settings();
    paintRounded(painter, box, Qt::NoBrush, marks.focused ? theme::kAccent : QColor(255, 255, 255, 30));
    painter.save();
    painter.setClipRect(box.united(layout_.header()).adjusted(-4, 0, 4, 0));

    const auto& hover = cursor_.context().rampTools.hover();
    const bool onModel = hover && hover->source == RampTools::Hover::Source::Model;
    const auto place = onModel ? QPointF(hover->u, hover->v) : marks.tool;
    if (onModel) {
        const qreal x = layout_.xOf(std::clamp(hover->u, 0.F, 1.F));
        strokeWithHalo(painter, uprightLine(x, box), theme::kAccent, 1.5);
        QPainterPath arrow;
        arrow.addPolygon(QPolygonF({{x, box.top() + 6}, {x - 5, box.top()}, {x + 5, box.top()}}));
        painter.fillPath(arrow, theme::kAccent);
    }
    painter.setClipRect(box);
    if (place) {
        const qreal x = layout_.xOf(place->x());
        const QRectF row = layout_.rowRect(ramp, rowAt(ramp, place->y()));
        if (usesBrushTip(settings.tool)) {
            const qreal radius = settings.size / 2 / layout_.viewSpan * box.width();
            const qreal reach = std::floor(settings.size / 2 * static_cast<float>(ramp.rows.size())) * box.height() /
                                static_cast<qreal>(ramp.rows.size());
            for (const qreal share : {qreal{settings.hardness}, 1.}) {
                QPainterPath tip;
                const QRectF bounds(x - radius * share, row.top() - reach * share + 1.5, 2 * radius * share,
                                    std::max(row.height() + 2 * reach * share - 3, 1.));
                if (reach > 0)
                    tip.addEllipse(bounds);
                else
                    tip.addRoundedRect(bounds, 4, 4);
                strokeWithHalo(painter, tip, QColor(255, 255, 255, share < 1 ? 70 : 230));
            }
        } else if (marks.edge) {
            for (const float side : {marks.edge->start, marks.edge->end})
                strokeWithHalo(painter, uprightLine(layout_.xOf(side), row), theme::kAccent, 2);
        } else if (!onModel) {
            strokeWithHalo(painter, uprightLine(x, row), QColor(255, 255, 255, 120));
        }
    }
    painter.restore();
}

void StripPainter::paintLane(QPainter& painter, const StripMarks& marks) const {
    const RampRow& row = *cursor_.row();
    const QRectF lane = layout_.lane();
    // A thin line marks where paint lies over the stops.
    for (qreal x = lane.left(); row.paint && x < lane.right(); ++x) {
        QColor ink = theme::kDimText;
        ink.setAlphaF(evaluatePaint(*row.paint, layout_.uAt(x + 0.5)).a);
        painter.fillRect(QRectF(x, lane.top() + 2, 1, 2), ink);
    }
    if (layout_.viewSpan < 1)
        paintRounded(painter,
                     {lane.left() + layout_.viewStart * lane.width(), lane.bottom() - 2,
                      std::max(layout_.viewSpan * lane.width(), 6.), 2},
                     theme::kDimText, Qt::transparent, 1);

    painter.setOpacity(editsStops(cursor_.settings().tool) || marks.litHandle >= 0 ? 1 : 0.6);
    qreal drawnAt = -100;
    for (int stop = 0; stop < std::ssize(row.stops); ++stop) {
        if (const auto centre = layout_.midpoint(row, stop)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(stop == marks.litMidpoint ? theme::kAccent : theme::kDimText);
            painter.drawPolygon(QPolygonF({{0, -4}, {4, 0}, {0, 4}, {-4, 0}}).translated(*centre));
        }
        // Thousands of stops would only paint over each other.
        const qreal x = layout_.handle(row, stop).center().x();
        if (x - drawnAt < 2 || x < 0 || x > layout_.size.width()) continue;
        drawnAt = x;
        paintHandle(painter, stop, stop == marks.litHandle);
    }
    if (cursor_.stop()) paintHandle(painter, cursor_.stopIndex(), true);
    painter.setOpacity(1);
}

void StripPainter::paintHandle(QPainter& painter, int stop, bool lit) const {
    const RampRow& row = *cursor_.row();
    const QRectF box = layout_.handle(row, stop).adjusted(0.5, 0, -0.5, -0.5);
    const QColor line = stop == cursor_.stopIndex() ? theme::kAccent : lit ? theme::kText : theme::kDisabledText;
    QPainterPath shape;
    shape.addPolygon(QPolygonF({{layout_.xOf(row.stops[stop].position), layout_.lane().top() + 1},
                                box.topRight(),
                                box.bottomRight(),
                                box.bottomLeft(),
                                box.topLeft()}));
    shape.closeSubpath();
    painter.setPen(QPen(line, 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(line);
    painter.drawPath(shape);
    Color color = row.stops[stop].color;
    color.a = 255;
    painter.fillRect(box.adjusted(0.5, 0.5, -0.5, -0.5), theme::kCanvas);
    painter.fillRect(box.adjusted(1.25, 1.25, -1.25, -1.25), toQColor(color));
}

void StripPainter::paintRowLabels(QPainter& painter) const {
    // Thinner rows are a canvas, which lines would only hide.
    constexpr qreal kThinnestRow = 6;
    const Ramp& ramp = *cursor_.ramp();
    if (layout_.colors().height() < kThinnestRow * static_cast<qreal>(ramp.rows.size())) return;
    for (int row = 0; row < std::ssize(ramp.rows); ++row) {
        const QRectF box = layout_.rowRect(ramp, row);
        if (row > 0 && !ramp.blendRows)
            painter.fillRect(QRectF(box.left(), std::round(box.top()), box.width(), 1), theme::kCanvas);
        if (ramp.rows[row].name.empty() || box.height() < painter.fontMetrics().height() - 2) continue;
        const QString name = painter.fontMetrics().elidedText(toQString(ramp.rows[row].name), Qt::ElideRight,
                                                              static_cast<int>(box.width() / 3));
        QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(name) + 10,
                     std::min<qreal>(box.height() - 1, painter.fontMetrics().height()));
        plate.moveCenter({box.right() - 4 - plate.width() / 2, box.center().y()});
        paintRounded(painter, plate, QColor(0, 0, 0, 150));
        painter.setPen(theme::kText);
        painter.drawText(plate, Qt::AlignCenter, name);
    }
}

} // namespace inkfrost
