#include "editor/widgets/NumberField.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

#include "editor/io/Conversions.h"
#include "editor/widgets/InlineEditor.h"
#include "editor/widgets/Theme.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

bool startsNumber(const QKeyEvent& key) {
    return key.text().size() == 1 && QString("0123456789-.,").contains(key.text()) &&
           !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
}

/// How many steps a key moves a slider by.
int stepsOfKey(int key) {
    if (key == Qt::Key_Right || key == Qt::Key_Up) return 1;
    if (key == Qt::Key_Left || key == Qt::Key_Down) return -1;
    if (key == Qt::Key_PageUp) return 10;
    return key == Qt::Key_PageDown ? -10 : 0;
}

} // namespace

NumberField::NumberField(QWidget* parent) : NumberField(QString(), parent) {}

NumberField::NumberField(const QString& label, QWidget* parent) : QWidget(parent) {
    setLabel(label);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::SizeHorCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void NumberField::setValue(float value) {
    value_ = value;
    update();
}

void NumberField::setLabel(const QString& label) {
    label_ = label;
    setAccessibleName(label);
    updateGeometry();
    update();
}

void NumberField::setRange(float low, float high) {
    scale_.low = low;
    scale_.high = high;
    update();
}

void NumberField::setLimits(float lowest, float highest) {
    scale_.lowest = lowest;
    scale_.highest = highest;
}

void NumberField::setUnit(const QString& unit) {
    scale_.unit = unit;
    update();
}

void NumberField::setWholeNumbers(bool whole) {
    scale_.whole = whole;
}

void NumberField::setScale(const NumberScale& scale) {
    scale_ = scale;
    update();
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance(label_ + "-0.000 " + scale_.unit) + 20, theme::kControlHeight};
}

QSize NumberField::minimumSizeHint() const {
    return {40, theme::kControlHeight};
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && wantsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void NumberField::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    paintNumber(painter, rect(), scale_, value_, label_, isEnabled() && (underMouse() || drag_));
    if (hasFocus()) paintRounded(painter, rect(), Qt::NoBrush, theme::kAccent.darker(140));
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    finish();
    begin();
    pressX_ = event->position().x();
    valueAtPress_ = value_;
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!pressX_) return;
    const qreal x = event->position().x();
    if (!drag_ && std::abs(x - *pressX_) >= 3) drag_.emplace(scale_, value_, *pressX_, width());
    if (drag_) change(drag_->moveTo(x, event->modifiers()));
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !pressX_) return;
    if (drag_) return endDrag(true);
    pressX_.reset();
    startTyping();
}

bool NumberField::wantsKey(const QKeyEvent& key) const {
    // No shortcut may run in the middle of a gesture.
    if (pressX_) return true;
    if (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) return false;
    const int code = key.key();
    return startsNumber(key) || stepsOfKey(code) != 0 || code == Qt::Key_Home || code == Qt::Key_End ||
           code == Qt::Key_Backspace || code == Qt::Key_Return || code == Qt::Key_Enter;
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (!wantsKey(*event)) return event->ignore();
    const int key = event->key();
    const bool fine = event->modifiers().testFlag(Qt::ShiftModifier) && !scale_.whole;
    if (pressX_) {
        if (key == Qt::Key_Escape) endDrag(false);
    } else if (const int steps = stepsOfKey(key)) {
        changeAndFinish(scale_.moved(value_, steps * scale_.step() * (fine ? 0.1 : 1), fine));
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        changeAndFinish(scale_.limited(key == Qt::Key_Home ? scale_.low : scale_.high));
    } else if (key == Qt::Key_Backspace) {
        changeAndFinish(default_.value_or(value_));
    } else {
        startTyping(startsNumber(*event) ? event->text() : QString());
    }
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    endDrag(true);
    QWidget::focusOutEvent(event);
}

void NumberField::contextMenuEvent(QContextMenuEvent* event) {
    if (!default_ || pressX_) return event->ignore();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("reset"), tr("Reset to %1").arg(scale_.text(*default_)), this,
                    [this, value = *default_] { changeAndFinish(value); });
    menu->popup(event->globalPos());
}

void NumberField::change(float value) {
    if (value == value_) return;
    setValue(value);
    Q_EMIT changed(value);
}

void NumberField::changeAndFinish(float value) {
    if (value == value_) return;
    begin();
    change(value);
    end(true);
}

void NumberField::begin() {
    if (inGesture_) return;
    Q_EMIT began();
    inGesture_ = true;
}

void NumberField::end(bool keep) {
    if (!std::exchange(inGesture_, false)) return;
    if (keep) {
        Q_EMIT finished();
    } else {
        Q_EMIT cancelled();
    }
}

void NumberField::finish() {
    if (typing_) typing_->finish(true);
    endDrag(true);
}

void NumberField::endDrag(bool keep) {
    if (!std::exchange(pressX_, std::nullopt)) return;
    const bool dragged = std::exchange(drag_, std::nullopt).has_value();
    setValue(keep ? value_ : valueAtPress_);
    end(keep && dragged);
}

void NumberField::startTyping(const QString& firstKey) {
    begin();
    const auto accept = [this](const QString& typed) {
        if (const auto number = scale_.read(typed)) return changeAndFinish(*number);
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), tooltipText({}, tr("“%1” is not a number.").arg(typed)));
    };
    typing_ = new InlineEditor(this, rect(), toQString(numberText(value_)), accept, [this] { end(false); });
    if (!firstKey.isEmpty()) typing_->setText(firstKey);
}

} // namespace inkfrost
