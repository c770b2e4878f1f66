#include "editor/graph/NodeItem.h"

#include <QApplication>
#include <QPainter>

#include "editor/graph/ValuePainting.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

constexpr QColor kNodeFill{0x2c, 0x2f, 0x34};
constexpr qreal kNodeRadius = 6, kSocketRadius = 4.5, kFaultMargin = 6;
constexpr QRectF kFoldRect(6, 0, 16, kNodeHeader);
constexpr int kFaultFlags = Qt::TextWordWrap;

NodeSpot valueSpot(const NodeRow& row, int index, QPointF point) {
    using Part = NodeSpot::Part;
    if (row.markRect().contains(point)) return {Part::Mark, index};
    if (valueButton(row.value, row.valueRect()).contains(point)) return {Part::Button, index};
    for (int field = 0; field < std::max(1, row.value.numberCount()); ++field) {
        if (valueField(row.value, row.valueRect(), field).contains(point)) return {Part::Field, index, field};
    }
    return {Part::Body, index};
}

void paintExposeMark(QPainter& painter, QPointF centre, bool exposed, bool lit) {
    const QPointF corners[] = {centre + QPointF(0, -4), centre + QPointF(4, 0), centre + QPointF(0, 4),
                               centre + QPointF(-4, 0)};
    const QColor idle = exposed ? theme::kAccent : theme::kDimText;
    painter.setPen(QPen(lit ? theme::kText : idle, 1.1));
    painter.setBrush(exposed ? QBrush(theme::kAccent) : QBrush());
    painter.drawPolygon(corners, 4);
}

} // namespace

QFont nodeFont(int pixels) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

bool NodeItem::setContent(NodeContent content) {
    if (content == content_) return false;
    if (content.height != content_.height || content.width != content_.width) prepareGeometryChange();
    content_ = std::move(content);
    update();
    return true;
}

void NodeItem::followMarks() {
    qreal height = 0;
    if (!marks_.diagnostics.empty()) {
        const QFontMetricsF metrics(nodeFont(12));
        const QRectF room(0, 0, kNodeWidth - 2 * kFaultMargin, 0);
        height = std::min(metrics.boundingRect(room, kFaultFlags, faultText()).height(), 5 * metrics.lineSpacing()) +
                 2 * kFaultMargin;
    }
    if (height != faultHeight_) prepareGeometryChange();
    faultHeight_ = height;
    setZValue(marks_.selected * 2 + !marks_.diagnostics.empty());
    update();
}

QString NodeItem::faultText() const {
    QStringList lines;
    for (const Diagnostic& diagnostic : marks_.diagnostics) lines << toQString(diagnostic.message);
    return lines.join('\n');
}

QColor NodeItem::faultColor() const {
    return hasErrors(marks_.diagnostics) ? theme::kError : theme::kWarning;
}

QPointF NodeItem::anchor(std::string_view port, bool output) const {
    const NodeRow* row = output ? content_.output(port) : content_.input(port);
    return pos() + (row ? row->socket() : QPointF(output ? kNodeWidth : 0, kNodeHeader / 2));
}

NodeSpot NodeItem::spotAt(QPointF point, qreal zoom) const {
    using Part = NodeSpot::Part;
    point -= pos();
    const bool detailed = zoom >= kDetailZoom;
    const int count = int(content_.rows.size());
    for (int index = 0; index < count; ++index) {
        const NodeRow& row = content_.rows[index];
        const QPointF away = point - row.socket();
        const qreal inward = row.kind == NodeRow::Kind::Output ? -away.x() : away.x();
        const bool closeBy = inward > -12 && inward < 8 && std::abs(away.y()) <= kNodeRowHeight / 2;
        // A collapsed node's inputs all lie in one place, so none of them can be told apart.
        if (row.hasSocket && closeBy && (!content_.collapsed || row.kind == NodeRow::Kind::Output)) {
            return {Part::Socket, index};
        }
    }
    if (faultRect().contains(point)) return {Part::Fault};
    if (!QRectF(0, 0, content_.width, content_.height).contains(point)) return {};
    if (!detailed || content_.isBend()) return {Part::Body};
    if (kFoldRect.contains(point)) return {Part::Fold};
    for (int index = 0; index < count; ++index) {
        const NodeRow& row = content_.rows[index];
        if (!row.rect().contains(point)) continue;
        if (row.kind == NodeRow::Kind::Output && row.eyeRect().contains(point)) {
            return {Part::Eye, index};
        }
        if (row.top == 0) continue;
        if (row.kind == NodeRow::Kind::Value) return valueSpot(row, index, point);
        return {row.kind == NodeRow::Kind::More ? Part::More : Part::Body, index};
    }
    return {Part::Body};
}

const NodeRow* NodeItem::rowOf(const NodeSpot& spot) const {
    return spot.row >= 0 && spot.row < int(content_.rows.size()) ? &content_.rows[spot.row] : nullptr;
}

QRectF NodeItem::rectOf(const NodeSpot& spot) const {
    using Part = NodeSpot::Part;
    const NodeRow* row = rowOf(spot);
    QRectF rect = row ? row->rect() : QRectF(0, 0, content_.width, kNodeHeader);
    if (spot.part == Part::Fold) rect = kFoldRect;
    if (spot.part == Part::Fault) rect = faultRect();
    if (row && spot.part == Part::Socket) rect = {row->socket() - QPointF(6, 6), QSizeF(12, 12)};
    if (row && spot.part == Part::Eye) rect = row->eyeRect();
    if (row && spot.part == Part::Mark) rect = row->markRect();
    if (row && spot.part == Part::Field) rect = valueField(row->value, row->valueRect(), spot.field);
    if (row && spot.part == Part::Button) rect = valueButton(row->value, row->valueRect());
    return rect.translated(pos());
}

QString NodeItem::tooltipOf(const NodeSpot& spot) const {
    using Part = NodeSpot::Part;
    const NodeRow* row = rowOf(spot);
    if (spot.part == Part::Fault) return tooltipText({}, faultText());
    if (spot.part == Part::Fold) return content_.collapsed ? tr("Expand") : tr("Collapse");
    if (!row) return tooltipText(content_.title, content_.help);
    if (spot.part == Part::Eye) return tr("Show this output in the viewport, in place of the material");
    if (spot.part == Part::Button)
        return row->type == ValueType::Ramp ? tr("Use another ramp") : tr("Clear the texture");
    if (spot.part == Part::Mark && row->value.parameter.empty()) return tr("Expose as a parameter");
    if (row->kind == NodeRow::Kind::More) return row->help;
    if (row->kind == NodeRow::Kind::Value && spot.part != Part::Socket) return row->value.tooltip();
    const QString carries = row->kind == NodeRow::Kind::Output ? tr("Gives %1.") : tr("Takes %1.");
    return tooltipText(row->label, (row->help + '\n' + carries.arg(typePhrase(row->type))).trimmed());
}

QRectF NodeItem::boundingRect() const {
    return QRectF(0, 0, content_.width, content_.height + faultHeight_).adjusted(-17, -8, 17, 10);
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    const qreal zoom = painter->worldTransform().m11();
    paintBody(*painter, zoom);
    if (zoom < 0.15) return;
    if (content_.isBend()) return paintSockets(*painter);
    if (zoom < kDetailZoom) {
        painter->setFont(nodeFont(content_.height > 2 * kNodeHeader ? 26 : 20));
        painter->setPen(content_.muted ? theme::kDisabledText : theme::kText);
        painter->drawText(QRectF(6, 0, kNodeWidth - 12, content_.height), Qt::AlignCenter | Qt::TextWordWrap,
                          content_.title);
        return paintSockets(*painter);
    }
    paintHeader(*painter);
    painter->setFont(nodeFont());
    painter->setOpacity(content_.muted ? 0.4 : 1);
    for (int index = 0; index < int(content_.rows.size()); ++index) paintRow(*painter, index);
    painter->setOpacity(1);
    paintSockets(*painter);
    if (marks_.diagnostics.empty()) return;
    paintRounded(*painter, faultRect(), faultColor().darker(400), faultColor().darker(160));
    painter->setFont(nodeFont(12));
    painter->setPen(faultColor().lighter(135));
    painter->drawText(faultRect().adjusted(kFaultMargin, kFaultMargin, -kFaultMargin, -kFaultMargin), kFaultFlags,
                      faultText());
}

void NodeItem::paintBody(QPainter& painter, qreal zoom) const {
    const QRectF body(0, 0, content_.width, content_.height);
    const QColor tint = content_.muted ? theme::kRaised : content_.tint;
    const bool detailed = zoom >= kDetailZoom;
    painter.setPen(Qt::NoPen);
    if (detailed) {
        painter.setBrush(QColor(0, 0, 0, 70));
        painter.drawRoundedRect(body.adjusted(-1.5, 0, 1.5, 3.5), kNodeRadius + 2, kNodeRadius + 2);
    }
    painter.setBrush(detailed ? kNodeFill : tint);
    painter.drawRoundedRect(body, kNodeRadius, kNodeRadius);
    if (detailed) {
        painter.save();
        painter.setClipRect(QRectF(0, 0, kNodeWidth, kNodeHeader), Qt::IntersectClip);
        painter.setBrush(tint);
        painter.drawRoundedRect(body, kNodeRadius, kNodeRadius);
        painter.restore();
    }
    const auto ring = [&](const QColor& color, qreal gap) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(color, std::min(5.0, 1.5 / std::min(zoom, 1.0))));
        painter.drawRoundedRect(body.adjusted(-gap, -gap, gap, gap), kNodeRadius + gap, kNodeRadius + gap);
    };
    if (!marks_.diagnostics.empty()) ring(faultColor(), 0);
    if (marks_.selected) ring(theme::kAccent, marks_.diagnostics.empty() ? 0 : 2.5);
}

void NodeItem::paintHeader(QPainter& painter) const {
    const bool lit = marks_.hovered.part == NodeSpot::Part::Fold;
    paintChevron(painter, kFoldRect, content_.collapsed ? Qt::RightArrow : Qt::DownArrow,
                 QColor(255, 255, 255, lit ? 255 : 140));
    QFont font = nodeFont();
    font.setWeight(QFont::DemiBold);
    font.setStrikeOut(content_.muted);
    painter.setFont(font);
    paintLine(painter, QRectF(kFoldRect.right() + 2, 0, kNodeWidth - 55, kNodeHeader), content_.title,
              content_.muted ? theme::kDimText : QColor(Qt::white));
}

void NodeItem::paintRow(QPainter& painter, int index) const {
    using Part = NodeSpot::Part;
    const NodeRow& row = content_.rows[index];
    const Part hovered = marks_.hovered.row == index ? marks_.hovered.part : Part::None;
    const bool overNode = marks_.hovered.part != Part::None;
    if (row.kind == NodeRow::Kind::Output) {
        const bool previewed = marks_.previewed == row.port;
        const bool offered = row.top == 0 ? overNode : hovered != Part::None;
        const QColor idle = hovered == Part::Eye ? QColor(Qt::white) : theme::kDimText;
        if (previewed || offered)
            icon("eye", previewed ? theme::kAccent : idle).paint(&painter, row.eyeRect().toRect());
        if (row.top > 0)
            paintLine(painter, row.rect().adjusted(28, 0, -12, 0), row.label, theme::kText, Qt::AlignRight);
        return;
    }
    if (content_.collapsed) return;
    const auto& diagnostics = marks_.diagnostics;
    if (!row.port.empty() && std::ranges::find(diagnostics, row.port, &Diagnostic::port) != diagnostics.end()) {
        painter.fillRect(row.rect().adjusted(1, 0, -1, 0), faultColor().darker(300));
    }
    if (row.kind == NodeRow::Kind::More) {
        paintLine(painter, row.rect(), row.label, hovered == Part::More ? theme::kAccent : theme::kDimText,
                  Qt::AlignHCenter);
    } else if (row.kind == NodeRow::Kind::Socket) {
        paintLine(painter, row.valueRect().adjusted(2, 0, 0, 0), row.label,
                  row.source ? theme::kText : theme::kDimText);
    } else {
        paintValue(painter, row.valueRect(), row.value, hovered == Part::Field ? marks_.hovered.field : -1);
        const bool exposed = !row.value.parameter.empty();
        if (exposed || hovered != Part::None) {
            paintExposeMark(painter, row.markRect().center(), exposed, hovered == Part::Mark);
        }
    }
}

void NodeItem::paintSockets(QPainter& painter) const {
    for (int index = 0; index < int(content_.rows.size()); ++index) {
        const NodeRow& row = content_.rows[index];
        const bool output = row.kind == NodeRow::Kind::Output;
        if (!row.hasSocket || (content_.collapsed && !output && !row.source)) continue;
        const auto& end = marks_.looseEnd;
        const bool unfit = end && end->fromOutput != output && !end->suits(row.type);
        const QColor color = unfit ? theme::kHover : socketColor(row.type);
        const qreal radius = kSocketRadius + (marks_.hovered == NodeSpot{NodeSpot::Part::Socket, index} ? 1.5 : 0);
        const bool filled = output || row.source;
        painter.setPen(filled ? QPen(theme::kCanvas, 1.2) : QPen(color, 1.5));
        painter.setBrush(filled ? color : theme::kCanvas);
        painter.drawEllipse(row.socket(), radius + (filled ? 0.6 : -0.7), radius + (filled ? 0.6 : -0.7));
    }
}

} // namespace inkfrost
