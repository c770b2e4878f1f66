#pragma once

#include <inkfrost/Material.h>

#include <QColor>
#include <QFont>
#include <QIcon>

class QApplication;
class QLabel;
class QMenu;
class QToolButton;

namespace inkfrost {

/// The colours of the window, for what a widget paints itself.
namespace theme {
/// Surfaces, from the deepest to the most raised. `kCanvas` lies behind graphs and pictures, and between panels.
inline constexpr QColor kCanvas{0x17, 0x18, 0x1b};
inline constexpr QColor kField{0x1b, 0x1d, 0x20};
inline constexpr QColor kPanel{0x25, 0x27, 0x2b};
inline constexpr QColor kRaised{0x32, 0x35, 0x3a};
inline constexpr QColor kHover{0x3e, 0x42, 0x48};
inline constexpr QColor kBorder{0x3a, 0x3d, 0x43};

inline constexpr QColor kText{0xe1, 0xe4, 0xe8};
inline constexpr QColor kDimText{0x9b, 0xa1, 0xaa};
inline constexpr QColor kDisabledText{0x63, 0x68, 0x70};

/// `kAccent` is for lines and marks; `kAccentFill` is dark enough to lie under `kText`.
inline constexpr QColor kAccent{0x7c, 0xc8, 0xf2};
inline constexpr QColor kAccentFill{0x2f, 0x56, 0x70};
inline constexpr QColor kWarning{0xf0, 0xb8, 0x5a};
inline constexpr QColor kError{0xf2, 0x70, 0x6b};

/// The corners of controls, and their height.
inline constexpr qreal kRadius = 4;
inline constexpr int kControlHeight = 24;
} // namespace theme

/// Sets the style, palette, font and window icon.
void applyTheme(QApplication& application);

/// resources/icons/NAME.svg, sharp at any scale, in the text's colour; dim when disabled, the accent when checked.
QIcon icon(const QString& name);
/// The same, always in one colour.
QIcon icon(const QString& name, const QColor& color);
/// The program's own icon, in its own colours.
QIcon applicationIcon();

/// The colour of sockets and wires that carry this type.
QColor socketColor(ValueType type);

/// A flat button that shows an action's icon and follows its state.
QToolButton* toolButton(QAction* action, QWidget* parent = nullptr);
/// A flat button with only an icon. `help` is its tooltip and its name for screen readers.
QToolButton* toolButton(const QString& iconName, const QString& help, QWidget* parent = nullptr);
/// The title of a group of controls.
QLabel* sectionLabel(const QString& title, QWidget* parent = nullptr);
/// A dim, wrapping line of plain text.
QLabel* hintLabel(const QString& text, QWidget* parent = nullptr);
/// A menu with tooltips that deletes itself once it closes.
QMenu* passingMenu(QWidget* parent);
/// A tooltip that wraps, and shows `title` (in bold) and `body` as the plain text that they are.
QString tooltipText(const QString& title, const QString& body = {});

/// Fills a rectangle with the controls' round corners, and draws a one-pixel line just inside it.
void paintRounded(QPainter& painter, const QRectF& rect, const QBrush& fill, const QColor& line = Qt::transparent,
                  qreal radius = theme::kRadius);
/// A small arrowhead in the middle of `rect`.
void paintChevron(QPainter& painter, const QRectF& rect, Qt::ArrowType direction, const QColor& color);
/// A 14-pixel tick box in the middle of `rect`.
void paintTickBox(QPainter& painter, const QRectF& rect, bool ticked, bool lit = false);

} // namespace inkfrost
