#include "editor/graph/ValueRow.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

#include "editor/document/Tabs.h"
#include "editor/graph/ValuePainting.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

constexpr int kMarkWidth = 22;

/// A button that draws nothing but its keyboard focus.
class ClearButton : public QAbstractButton {
public:
    ClearButton(const char* name, QWidget* parent) : QAbstractButton(parent) {
        setObjectName(name);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        if (hasFocus()) paintRounded(painter, rect(), Qt::NoBrush, theme::kAccent);
    }
};

QPoint below(const QWidget& widget) {
    return widget.mapToGlobal(widget.rect().bottomLeft());
}

} // namespace

ValueRow::ValueRow(const GraphContext& context, const EditableValue& value) : context_(context), value_(value) {
    setFixedHeight(hasPicture(value.type) ? kPictureRowHeight + 2 : theme::kControlHeight);
    setMinimumWidth(170);
    setAcceptDrops(value.type == ValueType::Texture);
    for (int index = 0; index < value.numberCount(); ++index) addSlider(index);
    if (sliders_.empty()) {
        well_ = new ClearButton("well", this);
        connect(well_, &QAbstractButton::clicked, this, [this] { editor().activate(below(*well_)); });
    }
    if (hasPicture(value.type)) {
        button_ = new ClearButton("button", this);
        button_->setToolTip(value.type == ValueType::Ramp ? tr("Use another ramp") : tr("Clear the texture"));
        button_->setAccessibleName(button_->toolTip());
        connect(button_, &QAbstractButton::clicked, this, [this] { editor().activateButton(below(*button_)); });
    }
    mark_ = toolButton("more", {}, this);
    mark_->setObjectName("mark");
    mark_->setIconSize({14, 14});
    connect(mark_, &QToolButton::clicked, this, [this] {
        if (value_.overridden) return editor().resetToBase();
        value_.parameter.empty() ? editor().editParameter() : showMenu(below(*mark_));
    });
    setValue(value);
}

void ValueRow::addSlider(int index) {
    auto* slider = new NumberField(this);
    slider->setContextMenuPolicy(Qt::NoContextMenu);
    connect(slider, &NumberField::began, this, [this, slider] {
        edit_.begin(context_.tabs.front(), editor().stepLabel(), [slider] { slider->finish(); });
    });
    connect(slider, &NumberField::changed, this,
            [this, index](float number) { editor().preview(edit_, value_.withNumber(index, number)); });
    connect(slider, &NumberField::finished, this, [this] { edit_.commit(); });
    connect(slider, &NumberField::cancelled, this, [this] { edit_.cancel(); });
    sliders_.push_back(slider);
}

void ValueRow::setValue(const EditableValue& value) {
    value_ = value;
    setToolTip(value.tooltip());
    EditableValue initial = value;
    if (value.canReset()) initial.value = value.port->defaultValue;
    for (int index = 0; index < int(sliders_.size()); ++index) {
        NumberScale scale = value.scale();
        if (sliders_.size() > 1) scale.unit.clear();
        sliders_[index]->setScale(scale);
        sliders_[index]->setLabel(sliders_.size() == 1 ? value.label : QString());
        sliders_[index]->setAccessibleName(value.label);
        sliders_[index]->setValue(value.number(index));
        sliders_[index]->setDefault(initial.number(index));
    }
    if (well_) well_->setAccessibleName(value.label);
    const bool exposed = !value.parameter.empty();
    mark_->setIcon(icon(value.wholeParameter ? "more" : "expose",
                        exposed && !value.wholeParameter ? theme::kAccent : theme::kDisabledText.lighter(120)));
    mark_->setToolTip(exposed ? tr("Reset, rename, set the range or stop exposing") : tr("Expose as a parameter"));
    if (value.overridden) {
        mark_->setIcon(icon("reset", theme::kWarning));
        mark_->setToolTip(tr("This variant has its own value here. Click to follow the base again."));
    }
    mark_->setAccessibleName(mark_->toolTip());
    placeControls();
    update();
}

ValueEditor ValueRow::editor() const {
    // Rows come and go with the selection, and a dialog must outlast its row.
    return {context_, value_, parentWidget()};
}

QRect ValueRow::valueRect() const {
    return rect().adjusted(0, 0, -kMarkWidth - 1, 0);
}

void ValueRow::placeControls() {
    for (int index = 0; index < int(sliders_.size()); ++index) {
        sliders_[index]->setGeometry(valueField(value_, valueRect(), index).toRect());
    }
    if (well_) well_->setGeometry(valueField(value_, valueRect()).toRect());
    if (button_) {
        button_->setGeometry(valueButton(value_, valueRect()).toRect());
        button_->setVisible(!button_->geometry().isEmpty());
    }
    mark_->setGeometry(width() - kMarkWidth, (height() - kMarkWidth) / 2, kMarkWidth, kMarkWidth);
}

void ValueRow::paintEvent(QPaintEvent*) {
    if (sliders_.size() == 1) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (well_) return paintValue(painter, valueRect(), value_, well_->underMouse() ? 0 : -1);
    painter.setClipRect(0, 0, sliders_.front()->x() - 1, height());
    paintValue(painter, valueRect(), value_, -1);
}

void ValueRow::resizeEvent(QResizeEvent*) {
    placeControls();
}

void ValueRow::showMenu(QPoint globalPosition) {
    QMenu* menu = passingMenu(parentWidget());
    editor().addCommandsTo(*menu);
    menu->popup(globalPosition);
}

void ValueRow::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->globalPos());
}

void ValueRow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(draggedImages(*event->mimeData()).size() == 1);
}

void ValueRow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    for (const auto& file : draggedImages(*event->mimeData())) editor().setTexture(file);
}

} // namespace inkfrost
