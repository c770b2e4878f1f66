#include "editor/widgets/ColorSwatch.h"

#include <QApplication>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QToolButton>
#include <QVBoxLayout>

#include "editor/io/Conversions.h"
#include "editor/widgets/ColorArea.h"
#include "editor/widgets/ColorPicker.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {

ColorPopup::ColorPopup(Color color, bool alphaEnabled, QWidget* parent)
    : QFrame(parent, Qt::Popup), picker_(new ColorPicker(this)), original_(color) {
    setObjectName("colorPopup");
    setAttribute(Qt::WA_DeleteOnClose);
    // Otherwise a click on the swatch would close the popup and open it again.
    setAttribute(Qt::WA_NoMouseReplay);
    setFrameShape(QFrame::StyledPanel);
    picker_->setAlphaEnabled(alphaEnabled);
    picker_->setRemembersColors(false);
    picker_->setColor(color);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(picker_);
    QToolButton* eyedropper = toolButton("eyedropper", tr("Take a colour from anywhere on the screen"));
    eyedropper->setObjectName("colorEyedropper");
    connect(eyedropper, &QToolButton::clicked, this, [this] { setSampling(true); });
    picker_->showNumbers(eyedropper);
    resize(270, 240);
    connect(picker_, &ColorPicker::colorChanged, this, &ColorPopup::colorChanged);
    connect(picker_, &ColorPicker::editingCancelled, this, &ColorPopup::cancel);
}

void ColorPopup::popUp(QPoint globalPosition) {
    const QScreen* under = QGuiApplication::screenAt(globalPosition);
    const QRect room = (under ? under : screen())->availableGeometry();
    move(std::max(room.left(), std::min(globalPosition.x(), room.right() - width())),
         std::max(room.top(), std::min(globalPosition.y(), room.bottom() - height())));
    show();
    picker_->setFocus();
}

void ColorPopup::setSampling(bool sampling) {
    if (std::exchange(sampling_, sampling) == sampling) return;
    sampling ? QGuiApplication::setOverrideCursor(Qt::CrossCursor) : QGuiApplication::restoreOverrideCursor();
}

// A popup hears of presses anywhere on the screen.
void ColorPopup::mousePressEvent(QMouseEvent* event) {
    if (!sampling_) return QFrame::mousePressEvent(event);
    setSampling(false);
    const QPoint place = event->globalPosition().toPoint();
    QScreen* under = QGuiApplication::screenAt(place);
    if (!under) return;
    // Wayland shows a program only its own windows.
    QWidget* own = QApplication::topLevelAt(place);
    const QPoint onScreen = place - under->geometry().topLeft();
    const QPixmap pixel = own ? own->grab({own->mapFromGlobal(place), QSize(1, 1)})
                              : under->grabWindow(0, onScreen.x(), onScreen.y(), 1, 1);
    if (!pixel.isNull()) picker_->choose(fromQColor(pixel.toImage().pixelColor(0, 0)));
}

void ColorPopup::cancel() {
    ended_ = true;
    disconnect(picker_, nullptr, this, nullptr);
    Q_EMIT editingCancelled();
    close();
}

void ColorPopup::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) cancel();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) close();
}

void ColorPopup::hideEvent(QHideEvent*) {
    setSampling(false);
    if (std::exchange(ended_, true)) return;
    // Text still being typed counts, and must arrive before the gesture ends.
    picker_->finish();
    disconnect(picker_, nullptr, this, nullptr);
    if (picker_->color() != original_) picker_->remember(picker_->color());
    Q_EMIT editingFinished();
}

ColorSwatch::ColorSwatch(QWidget* parent) : QAbstractButton(parent) {
    setToolTip(tr("Choose a colour"));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, &ColorSwatch::openPopup);
}

void ColorSwatch::setColor(Color color) {
    color_ = color;
    update();
}

void ColorSwatch::finish() {
    for (ColorPopup* popup : findChildren<ColorPopup*>()) popup->close();
}

void ColorSwatch::openPopup() {
    Q_EMIT editingBegan();
    auto* popup = new ColorPopup(color_, alphaEnabled_, this);
    connect(popup, &ColorPopup::colorChanged, this, [this](Color color) {
        setColor(color);
        Q_EMIT colorChanged(color);
    });
    connect(popup, &ColorPopup::editingFinished, this, &ColorSwatch::editingFinished);
    connect(popup, &ColorPopup::editingCancelled, this, [this, original = color_] {
        setColor(original);
        Q_EMIT editingCancelled();
    });
    popup->popUp(mapToGlobal(QPoint(0, height() + 2)));
}

void ColorSwatch::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!isEnabled()) painter.setOpacity(0.3);
    paintColorChip(painter, QRectF(rect()).adjusted(1, 1, -1, -1), toQColor(color_));
    painter.setPen(hasFocus() ? palette().highlight().color() : QColor(255, 255, 255, 50));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3.5, 3.5);
}

} // namespace inkfrost
