#include "editor/widgets/Theme.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

#include "editor/widgets/FlatStyle.h"

namespace inkfrost {
namespace {

QPalette darkPalette() {
    using namespace theme;
    QPalette palette(kRaised, kPanel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, kText);
        palette.setColor(QPalette::Disabled, role, kDisabledText);
    }
    palette.setColor(QPalette::Base, kField);
    palette.setColor(QPalette::AlternateBase, kPanel);
    palette.setColor(QPalette::ToolTipBase, kCanvas);
    palette.setColor(QPalette::PlaceholderText, kDimText.darker(120));
    palette.setColor(QPalette::BrightText, Qt::white);
    palette.setColor(QPalette::Highlight, kAccentFill);
    palette.setColor(QPalette::Link, kAccent);
    palette.setColor(QPalette::LinkVisited, kAccent);
    palette.setColor(QPalette::Light, kBorder);
    palette.setColor(QPalette::Midlight, kRaised);
    palette.setColor(QPalette::Mid, kBorder);
    palette.setColor(QPalette::Dark, kCanvas);
    palette.setColor(QPalette::Shadow, kCanvas);
    return palette;
}

QToolButton* flatButton(QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

void applyTheme(QApplication&) {
    QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(darkPalette());
    QToolTip::setPalette(darkPalette());
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(12);
    QApplication::setFont(font);
    QToolTip::setFont(font);
    QApplication::setWindowIcon(applicationIcon());
}

QColor socketColor(ValueType type) {
    switch (type) {
        case ValueType::Color:
            return {0xf0, 0xc6, 0x5b};
        case ValueType::Vector:
            return {0x9d, 0x90, 0xf5};
        case ValueType::Uv:
            return {0x62, 0xcf, 0x9f};
        case ValueType::Outline:
            return {0xf0, 0x86, 0xae};
        default:
            return {0xb0, 0xb8, 0xc2};
    }
}

QToolButton* toolButton(QAction* action, QWidget* parent) {
    QToolButton* button = flatButton(parent);
    button->setDefaultAction(action);
    return button;
}

QToolButton* toolButton(const QString& iconName, const QString& help, QWidget* parent) {
    QToolButton* button = flatButton(parent);
    button->setIcon(icon(iconName));
    button->setToolTip(help);
    button->setAccessibleName(help);
    return button;
}

QLabel* sectionLabel(const QString& title, QWidget* parent) {
    QLabel* label = hintLabel(title, parent);
    label->setWordWrap(false);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* hintLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, theme::kDimText);
    label->setPalette(palette);
    return label;
}

QMenu* passingMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    return menu;
}

QString tooltipText(const QString& title, const QString& body) {
    const QString heading = title.isEmpty() ? QString() : "<b>" + title.toHtmlEscaped() + "</b>";
    const QString gap = title.isEmpty() || body.isEmpty() ? QString() : "<br>";
    return "<qt>" + heading + gap + body.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

void paintRounded(QPainter& painter, const QRectF& rect, const QBrush& fill, const QColor& line, qreal radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    const bool lined = line.alpha() > 0;
    painter.setPen(lined ? QPen(line, 1) : QPen(Qt::NoPen));
    painter.drawRoundedRect(lined ? rect.adjusted(0.5, 0.5, -0.5, -0.5) : rect, radius, radius);
    painter.restore();
}

void paintChevron(QPainter& painter, const QRectF& rect, Qt::ArrowType direction, const QColor& color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    if (direction == Qt::UpArrow) painter.rotate(180);
    if (direction == Qt::LeftArrow) painter.rotate(90);
    if (direction == Qt::RightArrow) painter.rotate(-90);
    const qreal half = std::min(3.5, std::max(rect.width(), rect.height()) * 0.4);
    const QPointF points[] = {{-half, -half / 2}, {0, half / 2}, {half, -half / 2}};
    painter.setPen(QPen(color, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points, 3);
    painter.restore();
}

void paintTickBox(QPainter& painter, const QRectF& rect, bool ticked, bool lit) {
    const QRectF box(std::round(rect.center().x() - 7), std::round(rect.center().y() - 7), 14, 14);
    const QColor idleLine = ticked ? theme::kAccent : theme::kDisabledText;
    paintRounded(painter, box, ticked ? theme::kAccent : theme::kField, lit ? theme::kText : idleLine, 3);
    if (!ticked) return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    const QPointF points[] = {{3.5, 7.2}, {6, 9.8}, {10.5, 4.4}};
    painter.setPen(QPen(theme::kCanvas, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points, 3);
    painter.restore();
}

} // namespace inkfrost
