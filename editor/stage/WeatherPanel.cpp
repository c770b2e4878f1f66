#include "editor/stage/WeatherPanel.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <glm/glm.hpp>
#include "editor/document/StageTools.h"
#include "editor/stage/StageControls.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/PanelActions.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

/// From +Z toward +X.
float windBearing(glm::vec2 wind) {
    return wind == glm::vec2(0) ? 90 : glm::degrees(std::atan2(wind.x, wind.y));
}

glm::vec2 windOf(float speed, float bearing) {
    return glm::vec2(std::sin(glm::radians(bearing)), std::cos(glm::radians(bearing))) * speed;
}

} // namespace

WeatherPanel::WeatherPanel(StageDocument& stage, const ShownModel& model, StageTools& tools, QWidget* parent)
    : QScrollArea(parent), controls_(new StageControls(stage, model, this)), tools_(tools) {
    setObjectName("weatherPanel");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    auto* right = new QVBoxLayout;
    right->addLayout(makeBrush());
    right->addLayout(makeHeat());
    right->addWidget(controls_->choice(
        {"snowShape", tr("Snow is"), tr("A level's snow is built as caps, in metres. A prop's mesh is lifted.")},
        {tr("By its size"), tr("Lifted"), tr("Caps")},
        {[](const Stage& shown) { return !shown.weather.caps          ? 0
                                         : shown.weather.caps == true ? 2
                                                                      : 1; },
         [](Stage& edited, int index) {
             edited.weather.caps = index == 0 ? std::nullopt : std::optional(index == 2);
         }}));
    right->addWidget(
        controls_->number({"snowBudget", tr("Budget"),
                           tr("The most triangles into which the top of one model's snow is split, in thousands")},
                          {{1, 1000}, {1, 4000}, tr("k")},
                          {[](const Stage& shown) { return shown.weather.budget / 1000.F; },
                           [](Stage& edited, float thousands) { edited.weather.budget = qRound(thousands) * 1000; }}));
    QLabel* used = hintLabel({});
    used->setObjectName("capTriangles");
    right->addWidget(used);
    right->addStretch();
    auto* row = new QHBoxLayout(widget());
    row->setContentsMargins(8, 6, 8, 8);
    row->setSpacing(4);
    row->addLayout(makeWeather(), 1);
    row->addSpacing(8);
    row->addLayout(right, 1);
}

void WeatherPanel::resizeEvent(QResizeEvent* event) {
    constexpr int kTwoColumns = 440;
    auto* columns = static_cast<QBoxLayout*>(widget()->layout());
    const bool wide = width() >= kTwoColumns;
    columns->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    columns->setStretch(0, wide ? 1 : 0);
    QScrollArea::resizeEvent(event);
}

void WeatherPanel::showCapTriangles(std::size_t count) {
    findChild<QLabel*>("capTriangles")
        ->setText(count == 0 ? QString() : tr("The costliest model's caps have %L1 triangles.").arg(count));
}

QLayout* WeatherPanel::makeWeather() {
    auto* column = new QVBoxLayout;
    const auto add = [&](const StageControls::Label& label, const StageControls::Range& range, float Weather::*member) {
        NumberField* field = controls_->number(
            label, range, stageMember([member](auto& stage) -> auto& { return stage.weather.*member; }));
        field->setDefault(Weather().*member);
        column->addWidget(field);
    };
    add({"weatherAmount", tr("Amount"), tr("Multiplies every snow material's amount; past 1, its depth too")},
        {{0, 3}, {0, 10}}, &Weather::amount);
    add({"weatherMelt", tr("Melt"), tr("At 1, all the snow is gone")}, {{0, 1}, {0, 1}}, &Weather::melt);
    add({"weatherSnowfall", tr("Snowfall"), tr("How thickly flakes fall")}, {{0, 1}, {0, 1}}, &Weather::snowfall);
    column->addWidget(controls_->number(
        {"windSpeed", tr("Wind"), tr("It carries the flakes, and plasters snow on walls")},
        {{0, 15}, {0, 70}, tr("m/s")},
        {[](const Stage& stage) { return glm::length(stage.weather.wind); },
         [](Stage& stage, float speed) { stage.weather.wind = windOf(speed, windBearing(stage.weather.wind)); }}));
    NumberField* bearing = controls_->number(
        {"windBearing", tr("Blows toward"), tr("0° is +Z, and 90° is +X")}, {{-180, 180}, {-180, 180}, "°"},
        {[](const Stage& stage) { return windBearing(stage.weather.wind); },
         [](Stage& stage, float degrees) { stage.weather.wind = windOf(glm::length(stage.weather.wind), degrees); }});
    controls_->follow([bearing](const Stage& stage) { bearing->setEnabled(stage.weather.wind != glm::vec2(0)); });
    column->addWidget(bearing);
    add({"weatherIcicles", tr("Icicles"), tr("The length of the longest, under a level's eaves")},
        {{0, 1.5F}, {0, 10}, tr("m")}, &Weather::icicles);
    add({"weatherRefill", tr("Footprints last"), tr("How long the tracks of what moves take to fill in")},
        {{0, 120}, {0, 600}, tr("s")}, &Weather::refill);
    column->addStretch();
    return column;
}

QLayout* WeatherPanel::makeBrush() {
    using enum StageTools::Tool;
    const std::pair<StageTools::Tool, PanelAction> brushes[] = {
        {AddSnow, {"addSnow", "snow", tr("Add Snow"), tr("Drag on the stage to heap snow up")}},
        {ClearSnow, {"clearSnow", "eraser", tr("Clear Snow"), tr("Drag on the stage to shovel snow away")}},
        {SmoothSnow,
         {"smoothSnow", "smudge", tr("Smooth Snow"),
          tr("Drag on the stage to level drifts, banks and what the brush did")}}};
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const auto& brush : brushes) {
        const StageTools::Tool tool = brush.first;
        QAction* action =
            makePanelAction(this, brush.second, [this, tool] { tools_.setTool(tools_.tool() == tool ? None : tool); });
        action->setCheckable(true);
        connect(&tools_, &StageTools::changed, action,
                [this, action, tool] { action->setChecked(tools_.tool() == tool); });
        addAction(action);
        row->addWidget(toolButton(action));
    }
    auto* radius = new NumberField(tr("Radius"));
    radius->setObjectName("snowBrushRadius");
    radius->setToolTip(tr("Of the snow brush. [ and ] change it."));
    radius->setScale({0.1F, 10, 0.05F, 100, tr("m")});
    radius->setValue(tools_.radius());
    connect(radius, &NumberField::changed, &tools_, &StageTools::setRadius);
    connect(&tools_, &StageTools::changed, radius, [this, radius] { radius->setValue(tools_.radius()); });
    row->addWidget(radius, 1);
    return row;
}

QLayout* WeatherPanel::makeHeat() {
    QAction* add = makePanelAction(
        this, {"addHeat", "light", tr("Add Heat Source"), tr("It melts a wet ring. Drag it in the viewport.")}, [this] {
            controls_->edit(tr("Add Heat Source"), [](Stage& stage) {
                stage.heat.push_back({{stage.camera.target.x, 0, stage.camera.target.z}});
            });
        });
    QAction* remove = makePanelAction(
        this,
        {"removeHeat", "remove", tr("Remove Heat Source"), tr("Take away the one that was last added or dragged")},
        [this] { controls_->edit(tr("Remove Heat Source"), [](Stage& stage) { stage.heat.pop_back(); }); });
    NumberField* radius = controls_->number(
        {"heatRadius", tr("Heat"), tr("How far the heat source that was last added or dragged reaches")},
        {{0.2F, 10}, {0.01F, 1000}, tr("m")},
        {[](const Stage& stage) { return stage.heat.empty() ? HeatSource().radius : stage.heat.back().radius; },
         [](Stage& stage, float metres) {
             if (!stage.heat.empty()) stage.heat.back().radius = metres;
         }});
    controls_->follow([=](const Stage& stage) {
        add->setEnabled(stage.heat.size() < kMaxHeatSources);
        remove->setEnabled(!stage.heat.empty());
        radius->setEnabled(!stage.heat.empty());
    });
    addActions({add, remove});
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(toolButton(add));
    row->addWidget(toolButton(remove));
    row->addWidget(radius, 1);
    return row;
}

} // namespace inkfrost
