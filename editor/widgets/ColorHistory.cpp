#include "editor/widgets/ColorHistory.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QSettings>

#include "editor/io/Conversions.h"
#include "editor/widgets/ColorArea.h"

namespace inkfrost {
namespace {

constexpr int kRecentColorCount = 16, kRecentChipPitch = 16;
constexpr const char* kRecentColorsKey = "recentColors";

} // namespace

ColorHistory::ColorHistory(QWidget* parent) : QWidget(parent) {
    setObjectName("recentColors");
    setToolTip(tr("Recent colours: click one, or choose with the arrow keys and Space"));
    setAccessibleName(tr("Recent colours"));
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(4 * kRecentChipPitch, kRecentChipPitch);
    reload();
}

void ColorHistory::reload() {
    colors_.clear();
    for (const QString& text : QSettings().value(kRecentColorsKey).toStringList())
        if (const auto color = parseColor(text.toStdString())) colors_.push_back(*color);
    update();
}

void ColorHistory::add(Color color) {
    if (!colors_.empty() && colors_.front() == color) return;
    QStringList texts{toQString(toHex(color))};
    for (const Color other : colors_)
        if (other != color && texts.size() < kRecentColorCount) texts.append(toQString(toHex(other)));
    QSettings().setValue(kRecentColorsKey, texts);
    for (QWidget* widget : QApplication::allWidgets())
        if (auto* history = qobject_cast<ColorHistory*>(widget)) history->reload();
}

int ColorHistory::chipCount() const {
    return std::clamp(width() / kRecentChipPitch, 1, kRecentColorCount);
}

QRect ColorHistory::chipRect(int index) const {
    const int left = index * (width() + 2) / chipCount(), right = (index + 1) * (width() + 2) / chipCount();
    return {left, (height() - kRecentChipPitch) / 2, right - left - 2, kRecentChipPitch};
}

void ColorHistory::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!isEnabled()) painter.setOpacity(0.3);
    for (int index = 0; index < chipCount(); ++index)
        paintColorChip(painter, chipRect(index),
                       index < std::ssize(colors_) ? toQColor(colors_[index]) : palette().base().color(), 2);
    if (!hasFocus()) return;
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRect(chipRect(focused_).adjusted(1, 0, -1, 0));
}

void ColorHistory::mousePressEvent(QMouseEvent* event) {
    for (int index = 0; index < std::min<int>(chipCount(), std::ssize(colors_)); ++index)
        if (chipRect(index).adjusted(-1, -3, 1, 3).contains(event->pos())) {
            Q_EMIT chosen(colors_[index]);
            return;
        }
}

void ColorHistory::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        focused_ = std::clamp(focused_ + (event->key() == Qt::Key_Left ? -1 : 1), 0, chipCount() - 1);
        update();
    } else if (event->key() == Qt::Key_Space && focused_ < std::ssize(colors_)) {
        Q_EMIT chosen(colors_[std::exchange(focused_, 0)]);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace inkfrost
