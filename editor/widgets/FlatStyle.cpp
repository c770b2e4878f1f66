#include "editor/widgets/FlatStyle.h"

#include <QPainter>
#include <QStyleOption>
#include <QTabBar>

#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

using namespace theme;

constexpr int kMenuMarkWidth = 12;

bool inState(const QStyleOption& option, QStyle::State state) {
    return (option.state & state) == state;
}

bool isLit(const QStyleOption& option) {
    return inState(option, QStyle::State_MouseOver | QStyle::State_Enabled);
}

bool hasKeyFocus(const QStyleOption& option) {
    return inState(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

QColor markColor(const QStyleOption& option) {
    return inState(option, QStyle::State_Enabled) ? kDimText : kDisabledText;
}

/// Null unless it is a tool button that only opens a menu.
const QStyleOptionToolButton* buttonWithMenu(const QStyleOption* option) {
    const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    const bool opensMenu = tool && tool->features.testFlag(QStyleOptionToolButton::HasMenu) &&
                           !tool->features.testFlag(QStyleOptionToolButton::MenuButtonPopup);
    return opensMenu ? tool : nullptr;
}

void paintButton(QPainter& painter, const QStyleOption& option, bool flat, bool primary = false) {
    QColor fill = flat ? QColor(Qt::transparent) : kRaised;
    if (isLit(option)) fill = kHover;
    if (primary) fill = isLit(option) ? kAccentFill.lighter(125) : kAccentFill;
    if (inState(option, QStyle::State_On)) fill = kAccentFill.darker(isLit(option) ? 100 : 120);
    if (inState(option, QStyle::State_Sunken)) fill = kAccentFill;
    paintRounded(painter, option.rect, fill, hasKeyFocus(option) ? kAccent : QColor(Qt::transparent));
}

void paintTextWell(QPainter& painter, const QStyleOption& option) {
    const QColor idle = isLit(option) ? kDisabledText : kBorder;
    paintRounded(painter, option.rect, kField, inState(option, QStyle::State_HasFocus) ? kAccent : idle);
}

void paintTab(QPainter& painter, const QStyleOptionTab& tab) {
    const QRect rect = tab.rect;
    if (isLit(tab)) paintRounded(painter, rect.adjusted(1, 2, -1, -2), kRaised);
    if (!inState(tab, QStyle::State_Selected)) return;
    const int y = tab.shape == QTabBar::RoundedSouth ? rect.top() : rect.bottom() - 1;
    paintRounded(painter, QRectF(rect.left() + 6, y, rect.width() - 12, 2), kAccent, Qt::transparent, 1);
}

void paintDockTitle(QPainter& painter, const QStyleOptionDockWidget& dock) {
    painter.save();
    painter.fillRect(dock.rect, kPanel);
    QFont font = painter.font();
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(kDimText);
    const QRect text = dock.rect.adjusted(8, 0, -40, 0);
    painter.drawText(text, Qt::AlignVCenter | Qt::TextHideMnemonic,
                     painter.fontMetrics().elidedText(dock.title, Qt::ElideRight, text.width()));
    painter.restore();
}

void paintMenuItem(QPainter& painter, const QStyleOptionMenuItem& item) {
    const QRect rect = item.rect;
    painter.save();
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.setPen(kDimText);
        if (item.text.isEmpty()) painter.fillRect(rect.left() + 6, rect.center().y(), rect.width() - 12, 1, kBorder);
        painter.drawText(rect.adjusted(8, 0, 0, 0), Qt::AlignVCenter, item.text);
        painter.restore();
        return;
    }
    const bool enabled = inState(item, QStyle::State_Enabled);
    if (enabled && inState(item, QStyle::State_Selected)) paintRounded(painter, rect, kAccentFill);
    const QRect mark(rect.left() + 6, rect.center().y() - 7, 16, 16);
    if (!item.icon.isNull()) {
        if (item.checked) paintRounded(painter, mark.adjusted(-3, -2, 3, 2), kAccentFill.darker(120));
        item.icon.paint(&painter, mark, Qt::AlignCenter, enabled ? QIcon::Normal : QIcon::Disabled,
                        item.checked ? QIcon::On : QIcon::Off);
    } else if (item.checked) {
        icon("check", enabled ? kAccent : kDisabledText).paint(&painter, mark);
    }
    const QRect text = rect.adjusted(30, 0, -10, 0);
    const int flags = Qt::AlignVCenter | Qt::TextShowMnemonic | Qt::TextSingleLine;
    painter.setFont(item.font);
    painter.setPen(enabled ? kText : kDisabledText);
    painter.drawText(text, flags, item.text.section('\t', 0, 0));
    painter.setPen(markColor(item));
    painter.drawText(text, flags | Qt::AlignRight, item.text.section('\t', 1));
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu) {
        paintChevron(painter, QRectF(rect.right() - 18, rect.top(), 14, rect.height()), Qt::RightArrow, kDimText);
    }
    painter.restore();
}

/// The handle's place in a scroll bar that has no arrow buttons, or the page before or after it.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    const bool across = bar.orientation == Qt::Horizontal;
    const int length = across ? bar.rect.width() : bar.rect.height();
    const double total = std::max(1.0, double(bar.maximum) - bar.minimum + bar.pageStep);
    const int handle = std::min(length, std::max(28, int(length * (bar.pageStep / total))));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle, bar.upsideDown);
    const auto span = [&](int from, int size) {
        return across ? QRect(from, 0, size, bar.rect.height()) : QRect(0, from, bar.rect.width(), size);
    };
    if (part == QStyle::SC_ScrollBarSlider) return span(start, handle);
    if (part == QStyle::SC_ScrollBarSubPage) return span(0, start);
    if (part == QStyle::SC_ScrollBarAddPage) return span(start + handle, length - start - handle);
    return part == QStyle::SC_ScrollBarGroove ? span(0, length) : QRect();
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const QRect rect = option->rect;
    switch (element) {
        case PE_PanelButtonCommand: {
            const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
            const auto has = [&](auto feature) { return button && button->features.testFlag(feature); };
            return paintButton(*painter, *option, has(QStyleOptionButton::Flat),
                               has(QStyleOptionButton::DefaultButton) && inState(*option, State_Enabled));
        }
        case PE_PanelButtonTool:
        case PE_IndicatorButtonDropDown:
            return paintButton(*painter, *option, inState(*option, State_AutoRaise));
        case PE_PanelLineEdit:
            if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth) {
                paintTextWell(*painter, *option);
            }
            return;
        case PE_IndicatorCheckBox:
        case PE_IndicatorItemViewItemCheck:
            painter->save();
            painter->setOpacity(inState(*option, State_Enabled) ? 1 : 0.4);
            paintTickBox(*painter, rect, inState(*option, State_On), isLit(*option) || hasKeyFocus(*option));
            return painter->restore();
        case PE_IndicatorRadioButton:
            paintRounded(*painter, rect, kField, hasKeyFocus(*option) ? kText : kDisabledText, rect.width() / 2.0);
            if (inState(*option, State_On)) paintRounded(*painter, rect.adjusted(3, 3, -3, -3), kAccent, kAccent, 7);
            return;
        case PE_IndicatorArrowDown:
            return paintChevron(*painter, rect, Qt::DownArrow, markColor(*option));
        case PE_IndicatorArrowUp:
            return paintChevron(*painter, rect, Qt::UpArrow, markColor(*option));
        case PE_IndicatorArrowLeft:
            return paintChevron(*painter, rect, Qt::LeftArrow, markColor(*option));
        case PE_IndicatorArrowRight:
            return paintChevron(*painter, rect, Qt::RightArrow, markColor(*option));
        case PE_IndicatorTabClose:
            return icon("close", isLit(*option) ? kText : kDimText)
                .paint(painter, QRect(rect.center() - QPoint(6, 6), QSize(14, 14)));
        case PE_IndicatorToolBarSeparator:
            if (inState(*option, State_Horizontal)) {
                return painter->fillRect(rect.center().x(), rect.top() + 5, 1, rect.height() - 10, kBorder);
            }
            return painter->fillRect(rect.left() + 5, rect.center().y(), rect.width() - 10, 1, kBorder);
        case PE_IndicatorDockWidgetResizeHandle:
            return painter->fillRect(rect, isLit(*option) ? kAccentFill : kCanvas);
        case PE_PanelMenu:
            return paintRounded(*painter, rect, kPanel, kHover, 0);
        case PE_PanelTipLabel:
            return paintRounded(*painter, rect, kCanvas, kHover, 0);
        case PE_Frame:
        case PE_FrameGroupBox:
        case PE_FrameDockWidget:
        case PE_FrameTabWidget:
            return paintRounded(*painter, rect, Qt::NoBrush, kBorder, 0);
        case PE_PanelStatusBar:
            return painter->fillRect(rect, kCanvas);
        case PE_FrameMenu:
        case PE_FrameFocusRect:
        case PE_FrameLineEdit:
        case PE_FrameTabBarBase:
        case PE_FrameStatusBarItem:
            return;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QRect rect = option->rect;
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option);
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_TabBarTabShape && tab) return paintTab(*painter, *tab);
    if (element == CE_DockWidgetTitle && dock) return paintDockTitle(*painter, *dock);
    if (element == CE_MenuItem && item) return paintMenuItem(*painter, *item);
    if (element == CE_MenuBarEmptyArea) return painter->fillRect(rect, kCanvas);
    if (element == CE_ToolBar) return painter->fillRect(rect, option->palette.window());
    if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) return painter->fillRect(rect, kRaised);
    if (element == CE_Splitter) return drawPrimitive(PE_IndicatorDockWidgetResizeHandle, option, painter, widget);
    if (element == CE_ProgressBarGroove) return paintRounded(*painter, rect, kField, kBorder);
    if (element == CE_ProgressBarContents && bar && bar->maximum > bar->minimum) {
        const qreal share = std::max(0.0, qreal(bar->progress - bar->minimum) / (bar->maximum - bar->minimum));
        return paintRounded(*painter, QRectF(rect.topLeft(), QSizeF(rect.width() * share, rect.height())),
                            kAccentFill.lighter(130));
    }
    if (element == CE_MenuBarItem && item) {
        painter->fillRect(rect, kCanvas);
        if (inState(*option, State_Selected)) paintRounded(*painter, rect.adjusted(0, 2, 0, -2), kRaised);
        const int mnemonic = styleHint(SH_UnderlineShortcut, option, widget, nullptr) && widget && widget->hasFocus()
                                 ? Qt::TextShowMnemonic
                                 : Qt::TextHideMnemonic;
        return drawItemText(painter, rect, Qt::AlignCenter | mnemonic, option->palette, true, item->text,
                            QPalette::WindowText);
    }
    if (element == CE_TabBarTabLabel && tab && !inState(*tab, State_Selected)) {
        QStyleOptionTab dim = *tab;
        dim.palette.setColor(QPalette::WindowText, kDimText);
        return QProxyStyle::drawControl(element, &dim, painter, widget);
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option); combo && control == CC_ComboBox) {
        combo->editable ? paintTextWell(*painter, *option) : paintButton(*painter, *option, !combo->frame);
        paintChevron(*painter, part(SC_ComboBoxArrow), Qt::DownArrow, markColor(*option));
    } else if (const auto* tool = buttonWithMenu(option); tool && control == CC_ToolButton) {
        QStyleOptionToolButton plain = *tool;
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        if (inState(plain, State_Raised) || isLit(plain) || plain.state & (State_On | State_Sunken)) {
            paintButton(*painter, plain, inState(plain, State_AutoRaise));
        }
        plain.rect.adjust(2, 2, -kMenuMarkWidth, -2);
        drawControl(CE_ToolButtonLabel, &plain, painter, widget);
        paintChevron(*painter, QRectF(plain.rect.right() - 2, 0, kMenuMarkWidth, tool->rect.height()), Qt::DownArrow,
                     markColor(*option));
    } else if (control == CC_SpinBox) {
        paintTextWell(*painter, *option);
        paintChevron(*painter, part(SC_SpinBoxUp), Qt::UpArrow, markColor(*option));
        paintChevron(*painter, part(SC_SpinBoxDown), Qt::DownArrow, markColor(*option));
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.window());
        const bool lit = isLit(*option) || inState(*option, State_Sunken);
        if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
            !bar || bar->maximum == bar->minimum)
            return;
        paintRounded(*painter, part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                     lit ? kDimText : kDisabledText.darker(125), Qt::transparent, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_ScrollBar && bar) return scrollBarPart(*bar, part);
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(3, 0, 0, 0) : rect;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
        case CT_PushButton:
        case CT_ComboBox:
            return {usual.width() + 8, std::max(usual.height(), kControlHeight)};
        case CT_LineEdit:
        case CT_SpinBox:
            return {usual.width(), std::max(usual.height(), kControlHeight)};
        case CT_ToolButton:
            return usual + QSize(buttonWithMenu(option) ? kMenuMarkWidth - 2 : 0, 0);
        case CT_TabBarTab:
            return {usual.width(), 26};
        case CT_MenuBarItem:
            return {usual.width() + 2, 26};
        case CT_MenuItem: {
            const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
            if (item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty()) return {10, 7};
            return {usual.width() + 16, kControlHeight};
        }
        case CT_ItemViewItem:
            return {usual.width(), std::max(usual.height(), 22)};
        default:
            return usual;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
        case PM_ScrollBarExtent:
            return 10;
        case PM_DockWidgetSeparatorExtent:
        case PM_SplitterWidth:
        case PM_DockWidgetTitleMargin:
        case PM_MenuHMargin:
        case PM_MenuVMargin:
        case PM_ToolTipLabelFrameWidth:
            return 4;
        case PM_ToolBarIconSize:
            return 20;
        case PM_TabBarTabShiftVertical:
        case PM_TabBarBaseOverlap:
            return 0;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
        case SH_ComboBox_Popup:
        case SH_ComboBox_AllowWheelScrolling:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
        case SH_DockWidget_ButtonsHaveFrame:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap standard, const QStyleOption* option, const QWidget* widget) const {
    switch (standard) {
        case SP_TitleBarCloseButton:
        case SP_DockWidgetCloseButton:
        case SP_LineEditClearButton:
            return icon("close", kDimText);
        case SP_TitleBarNormalButton:
            return icon("duplicate", kDimText);
        case SP_ToolBarHorizontalExtensionButton:
        case SP_ToolBarVerticalExtensionButton:
            return icon("more");
        case SP_MessageBoxWarning:
            return icon("warning", kWarning);
        case SP_MessageBoxCritical:
            return icon("warning", kError);
        case SP_MessageBoxInformation:
            return icon("info", kAccent);
        case SP_MessageBoxQuestion:
            return icon("help", kAccent);
        // Qt's own file dialog, which is shown where the desktop offers none.
        case SP_ArrowBack:
            return icon("undo");
        case SP_ArrowForward:
            return icon("redo");
        case SP_FileDialogToParent:
            return icon("up");
        case SP_FileDialogNewFolder:
            return icon("add");
        case SP_FileDialogListView:
            return icon("grid");
        case SP_FileDialogDetailedView:
            return icon("rows");
        case SP_DirIcon:
        case SP_DirHomeIcon:
        case SP_DirLinkIcon:
        case SP_DriveHDIcon:
        case SP_ComputerIcon:
            return icon("folder", kAccent);
        case SP_FileIcon:
        case SP_FileLinkIcon:
            return icon("new", kDimText);
        default:
            return QProxyStyle::standardIcon(standard, option, widget);
    }
}

} // namespace inkfrost
