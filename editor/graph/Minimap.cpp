#include "editor/graph/Minimap.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include "editor/document/NodeSelection.h"
#include "editor/document/Tabs.h"
#include "editor/graph/GraphScene.h"
#include "editor/graph/GraphView.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {

Minimap::Minimap(GraphView& view) : QWidget(&view), view_(view) {
    setObjectName("minimap");
    setToolTip(tr("The whole graph. Click or drag to go there."));
    resize(132, 64);
    for (const QScrollBar* bar : {view.horizontalScrollBar(), view.verticalScrollBar()}) {
        connect(bar, &QScrollBar::valueChanged, this, &Minimap::follow);
        connect(bar, &QScrollBar::rangeChanged, this, &Minimap::follow);
    }
    connect(&view.context().tabs, &Tabs::materialChanged, this, &Minimap::follow);
    connect(&view.context().tabs, &Tabs::switched, this, &Minimap::follow);
    connect(&view.context().selection, &NodeSelection::changed, this, &Minimap::follow);
    follow();
}

void Minimap::setWanted(bool wanted) {
    wanted_ = wanted;
    follow();
}

void Minimap::follow() {
    move(view_.width() - width() - 6, view_.height() - height() - 6);
    setVisible(wanted_ && !seen().contains(view_.graph().boundsOf()));
    update();
}

QRectF Minimap::seen() const {
    return view_.mapToScene(view_.viewport()->rect()).boundingRect();
}

QTransform Minimap::fromScene() const {
    const QRectF all = view_.graph().boundsOf();
    const qreal scale = std::min((width() - 8) / (all.width() + 1), (height() - 8) / (all.height() + 1));
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-all.center().x(), -all.center().y());
}

void Minimap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintRounded(painter, rect(), theme::kField, theme::kBorder);
    const QTransform map = fromScene();
    for (const NodeItem* item : view_.graph().nodeItems()) {
        const QColor plain = item->marks().diagnostics.empty() ? item->content().tint.lighter(140) : theme::kError;
        painter.fillRect(map.mapRect(item->frame()), item->marks().selected ? theme::kAccent : plain);
    }
    paintRounded(painter, map.mapRect(seen()) & QRectF(rect()), QColor(255, 255, 255, 18), theme::kDimText, 2);
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    view_.holdStill();
    view_.centerOn(fromScene().inverted().map(event->position()));
}

void Minimap::mouseReleaseEvent(QMouseEvent* event) {
    event->accept();
}

} // namespace inkfrost
