#include "editor/ramp/ToolOptions.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QStackedLayout>
#include <QToolButton>

#include "editor/ramp/StripPainter.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

QGridLayout* tightGrid(QWidget* page) {
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setAlignment(Qt::AlignTop);
    return grid;
}

QComboBox* choiceBox(const QString& name, const QString& help, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setToolTip(help);
    box->setAccessibleName(help);
    box->addItems(choices);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

} // namespace

ToolOptions::ToolOptions(RampCursor& cursor, const QList<QAction*>& stopActions, QWidget* parent)
    : QWidget(parent), cursor_(cursor), pages_(new QStackedLayout(this)) {
    pages_->addWidget(makeStopPage(stopActions));
    pages_->addWidget(makeBrushPage());
    // The same for every tool, so that the strip never moves under the pointer.
    setFixedHeight(3 * position_->sizeHint().height() + 8);
    connect(&cursor, &RampCursor::changed, this, &ToolOptions::refresh);
    refresh();
}

NumberField* ToolOptions::makeStopField(const QString& name, const QString& label, const QString& help,
                                        const QString& undoLabel) {
    auto* field = new NumberField(label);
    field->setObjectName(name);
    field->setToolTip(help);
    field->setLimits(0, 1);
    connect(field, &NumberField::began, this, [=, this] { cursor_.begin(undoLabel, [field] { field->finish(); }); });
    connect(field, &NumberField::finished, &cursor_, &RampCursor::commit);
    connect(field, &NumberField::cancelled, &cursor_, &RampCursor::cancel);
    return field;
}

QWidget* ToolOptions::makeStopPage(const QList<QAction*>& stopActions) {
    position_ = makeStopField("stopPosition", tr("Position"),
                              tr("Where the selected stop is, from shadow (0) to light (1)"), tr("Move Stop"));
    midpoint_ = makeStopField("stopMidpoint", tr("Midpoint"), tr("Where the fade to the next stop is half done"),
                              tr("Move Midpoint"));
    midpoint_->setDefault(0.5F);
    interpolation_ = choiceBox("stopInterpolation", tr("How the colour goes from the selected stop to the next"),
                               {tr("Constant"), tr("Linear"), tr("Smooth")});
    blend_ = choiceBox(
        "rowBlend", tr("How this row's fades mix colours. OKLab looks most even, and HSV goes round the colour wheel"),
        {tr("Blend in sRGB"), tr("Blend in linear"), tr("Blend in OKLab"), tr("HSV, short way"), tr("HSV, long way")});

    connect(position_, &NumberField::changed, &cursor_, &RampCursor::previewStopPosition);
    connect(midpoint_, &NumberField::changed, this,
            [this](float share) { cursor_.previewStop([share](RampStop& stop) { stop.midpoint = share; }); });
    connect(interpolation_, &QComboBox::activated, this, [this](int index) {
        cursor_.begin(tr("Change Interpolation"));
        cursor_.previewStop([index](RampStop& stop) { stop.interpolation = static_cast<Interpolation>(index); });
        cursor_.commit();
    });
    connect(blend_, &QComboBox::activated, this, [this](int index) {
        cursor_.editRow(tr("Change Blending"), [index](RampRow& row) { row.blend = static_cast<BlendSpace>(index); });
    });

    auto* page = new QWidget;
    QGridLayout* grid = tightGrid(page);
    auto* first = new QHBoxLayout;
    grid->addLayout(first, 0, 0, 1, 2);
    first->addWidget(position_, 1);
    for (QAction* action : stopActions) {
        QToolButton* button = toolButton(action);
        button->setFixedSize(theme::kControlHeight, theme::kControlHeight);
        first->addWidget(button);
    }
    grid->addWidget(midpoint_, 1, 0, 1, 2);
    grid->addWidget(interpolation_, 2, 0);
    grid->addWidget(blend_, 2, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    return page;
}

NumberField* ToolOptions::makeBrushField(const QString& name, const QString& label, const QString& help, float lowest,
                                         float RampTools::Settings::*setting) {
    auto* field = new NumberField(label);
    field->setObjectName(name);
    field->setToolTip(help);
    field->setScale({.low = lowest, .high = 100, .lowest = lowest / 5, .highest = 100, .unit = "%"});
    field->setDefault(RampTools::Settings{}.*setting * 100);
    const auto apply = [this, field, setting] {
        cursor_.changeSettings([&](RampTools::Settings& settings) { settings.*setting = field->value() / 100; });
    };
    connect(field, &NumberField::changed, this, apply);
    connect(field, &NumberField::cancelled, this, apply);
    return field;
}

QWidget* ToolOptions::makeBrushPage() {
    using Settings = RampTools::Settings;
    size_ = makeBrushField("brushSize", tr("Size"), tr("The brush's width, as a share of the ramp's ([ and ])"), 1,
                           &Settings::size);
    hardness_ =
        makeBrushField("brushHardness", tr("Hardness"), tr("How sharp the brush's edge is"), 0, &Settings::hardness);
    opacity_ = makeBrushField("brushOpacity", tr("Opacity"),
                              tr("The most that one stroke covers. A pen's pressure scales it"), 1, &Settings::opacity);
    hint_ = hintLabel({});
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    hint_->setAlignment(Qt::AlignVCenter);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (NumberField* field : {size_, hardness_, opacity_}) column->addWidget(field);
    column->addWidget(hint_, 1);
    return page;
}

void ToolOptions::refresh() {
    using Tool = RampTools::Tool;
    const RampTools::Settings& settings = cursor_.settings();
    pages_->setCurrentIndex(editsStops(settings.tool) ? 0 : 1);

    const RampRow* row = cursor_.row();
    const RampStop* stop = cursor_.stop();
    const bool hasSegment = stop && stop != &row->stops.back();
    position_->setEnabled(stop);
    interpolation_->setEnabled(hasSegment);
    midpoint_->setEnabled(hasSegment && stop->interpolation != Interpolation::Constant);
    blend_->setEnabled(stop);
    if (stop) {
        position_->setValue(stop->position);
        midpoint_->setValue(stop->midpoint);
        interpolation_->setCurrentIndex(static_cast<int>(stop->interpolation));
        blend_->setCurrentIndex(static_cast<int>(row->blend));
    }

    const auto percent = [](float share) { return std::round(share * 1000) / 10; };
    size_->setValue(percent(settings.size));
    hardness_->setValue(percent(settings.hardness));
    opacity_->setValue(percent(settings.opacity));
    size_->setVisible(usesBrushTip(settings.tool));
    hardness_->setVisible(usesBrushTip(settings.tool));
    opacity_->setVisible(settings.tool != Tool::Eyedropper);
    hint_->setVisible(!usesBrushTip(settings.tool));
    hint_->setText(settings.tool == Tool::Fill
                       ? tr("Click a band, here or on the model, to recolour all of it.")
                       : tr("Click the strip or the model to take the ramp's colour for the brush. "
                            "While painting, Ctrl+click on the strip does the same."));
}

} // namespace inkfrost
