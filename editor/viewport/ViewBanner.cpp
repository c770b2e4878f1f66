#include "editor/viewport/ViewBanner.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "editor/viewport/ViewPainting.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {

ViewBanner::ViewBanner(const QString& iconName, const QColor& color, const QString& wayOut, QWidget* parent)
    : QWidget(parent), color_(color), label_(new QLabel), button_(new QPushButton(wayOut)) {
    auto* emblem = new QLabel;
    emblem->setPixmap(icon(iconName, color).pixmap(QSize(20, 20), devicePixelRatio()));
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 5, 6, 5);
    row->addWidget(emblem);
    row->addWidget(label_, 1);
    row->addWidget(button_);
    button_->setHidden(wayOut.isEmpty());
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    setMaximumWidth(520);
    hide();
}

void ViewBanner::setMessage(const QString& message) {
    // A driver's complaint can run to pages.
    constexpr int kLongest = 400;
    label_->setText(message.size() > kLongest ? message.left(kLongest) + u'…' : message);
    setHidden(message.isEmpty());
}

void ViewBanner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintRounded(painter, rect(), kMarkPlate, color_, 6);
}

} // namespace inkfrost
