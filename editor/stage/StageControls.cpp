#include "editor/stage/StageControls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QWheelEvent>

#include "editor/widgets/ColorSwatch.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

template <typename Control>
Control* describedControl(Control* control, const StageControls::Label& label) {
    control->setObjectName(label.name);
    control->setAccessibleName(label.text);
    control->setToolTip(tooltipText(label.text, label.help));
    return control;
}

/// Scrolling the panel must not change the values that pass under the pointer.
class SteadyComboBox : public QComboBox {
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

StageControls::StageControls(StageDocument& stage, const ShownModel& model, QObject* parent)
    : QObject(parent), stage_(stage) {
    connect(&stage, &StageDocument::changed, this, &StageControls::refresh);
    connect(&model, &ShownModel::changed, this, &StageControls::refresh);
}

void StageControls::follow(std::function<void(const Stage&)> update) {
    update(stage_.current());
    updates_.push_back(std::move(update));
}

void StageControls::refresh() {
    for (const auto& update : updates_) update(stage_.current());
}

void StageControls::edit(const QString& step, const std::function<void(Stage&)>& change) {
    stage_.edit(step, change);
}

QString StageControls::stepFor(const Label& label) const {
    return tr("Change %1").arg(label.text);
}

void StageControls::begin(const Label& label, std::function<void()> wrapUp) {
    edit_.begin(stage_, stepFor(label), std::move(wrapUp));
    cameraBefore_.reset();
}

void StageControls::preview(const std::function<void(Stage&)>& change) {
    if (!cameraBefore_) cameraBefore_ = stage_.current().camera;
    edit_.preview(change);
}

void StageControls::cancel() {
    if (const auto camera = std::exchange(cameraBefore_, std::nullopt)) stage_.setCamera(*camera);
    edit_.cancel();
}

QWidget* StageControls::labelled(const Label& label, QWidget* control) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(new QLabel(label.text), 1);
    layout->addWidget(control);
    row->setToolTip(control->toolTip());
    return row;
}

NumberField* StageControls::number(const Label& label, const Range& range, const Property<float>& property) {
    auto* field = describedControl(new NumberField(label.text), label);
    field->setRange(range.ends.x, range.ends.y);
    field->setLimits(range.limits.x, range.limits.y);
    field->setUnit(range.unit);
    connect(field, &NumberField::began, this, [=, this] { begin(label, [field] { field->finish(); }); });
    connect(field, &NumberField::changed, this,
            [this, property](float value) { preview([&](Stage& stage) { property.set(stage, value); }); });
    connect(field, &NumberField::finished, this, [this] { edit_.commit(); });
    connect(field, &NumberField::cancelled, this, &StageControls::cancel);
    follow([field, property](const Stage& stage) { field->setValue(property.get(stage)); });
    return field;
}

QWidget* StageControls::color(const Label& label, const Property<Color>& property) {
    auto* swatch = describedControl(new ColorSwatch, label);
    connect(swatch, &ColorSwatch::editingBegan, this, [=, this] { begin(label, [swatch] { swatch->finish(); }); });
    connect(swatch, &ColorSwatch::colorChanged, this,
            [this, property](Color value) { preview([&](Stage& stage) { property.set(stage, value); }); });
    connect(swatch, &ColorSwatch::editingFinished, this, [this] { edit_.commit(); });
    connect(swatch, &ColorSwatch::editingCancelled, this, &StageControls::cancel);
    follow([swatch, property](const Stage& stage) { swatch->setColor(property.get(stage)); });
    return labelled(label, swatch);
}

QCheckBox* StageControls::toggle(const Label& label, const Property<bool>& property) {
    auto* box = describedControl(new QCheckBox(label.text), label);
    connect(box, &QCheckBox::clicked, this,
            [=, this](bool on) { edit(stepFor(label), [&](Stage& stage) { property.set(stage, on); }); });
    follow([box, property](const Stage& stage) { box->setChecked(property.get(stage)); });
    return box;
}

QWidget* StageControls::choice(const Label& label, const QStringList& options, const Property<int>& property) {
    auto* list = describedControl(new SteadyComboBox, label);
    list->setFocusPolicy(Qt::StrongFocus);
    list->addItems(options);
    list->setMinimumWidth(112);
    connect(list, &QComboBox::activated, this,
            [=, this](int index) { edit(stepFor(label), [&](Stage& stage) { property.set(stage, index); }); });
    follow([list, property](const Stage& stage) { list->setCurrentIndex(property.get(stage)); });
    return labelled(label, list);
}

} // namespace inkfrost
