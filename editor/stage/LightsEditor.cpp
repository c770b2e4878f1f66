#include "editor/stage/LightsEditor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>
#include <glm/glm.hpp>

#include "editor/io/Conversions.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

constexpr int kLightRowHeight = 22, kMostLightRows = 5;
constexpr float kFarthestLamp = 1e6F;

QStringList lightTypeLabels() {
    return {LightsEditor::tr("Directional"), LightsEditor::tr("Point"), LightsEditor::tr("Spot")};
}

/// Adds a column of settings that can be hidden as one.
QVBoxLayout* addSettingsGroup(QBoxLayout& column) {
    auto* group = new QWidget;
    auto* layout = new QVBoxLayout(group);
    layout->setContentsMargins({});
    layout->setSpacing(column.spacing());
    column.addWidget(group);
    return layout;
}

/// The light still comes from the same side.
void changeLightType(Light& light, Light::Type type, const Subject& subject) {
    const glm::vec3 direction = directionToLight(light, subject);
    if (light.type == Light::Type::Directional && type != light.type) {
        light.position = subject.centre + direction * (2.5F * subject.radius);
        light.target = subject.centre;
        light.range = 12 * subject.radius;
    }
    if (type == Light::Type::Directional && type != light.type) light.towardLight = direction;
    if (light.position == light.target) light.position.y += subject.radius;
    light.type = type;
}

} // namespace

LightsEditor::LightsEditor(StageDocument& stage, const ShownModel& model, QWidget* parent)
    : QWidget(parent),
      stage_(stage),
      model_(model),
      controls_(new StageControls(stage, model, this)),
      list_(new QListWidget) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    addList(*column);
    QVBoxLayout* settings = addSettingsGroup(*column);
    addCommonSettings(*settings);
    QVBoxLayout* lamp = addSettingsGroup(*settings);
    addLampSettings(*lamp);
    QVBoxLayout* spot = addSettingsGroup(*settings);
    addSpotSettings(*spot);
    controls_->follow([=, this](const Stage& stage) {
        settings->parentWidget()->setHidden(stage.lights.empty());
        lamp->parentWidget()->setHidden(selected(stage).type == Light::Type::Directional);
        spot->parentWidget()->setHidden(selected(stage).type != Light::Type::Spot);
    });
}

Light LightsEditor::selected(const Stage& stage) const {
    return selected_ < stage.lights.size() ? stage.lights[selected_] : Light();
}

Subject LightsEditor::subject() const {
    return subjectOf(*model_.mesh(), stage_.current().model);
}

template <typename Type>
StageControls::Property<Type> LightsEditor::ofLight(std::function<Type(const Light&)> get,
                                                    std::function<void(Light&, Type)> set) const {
    return {[this, get = std::move(get)](const Stage& stage) { return get(selected(stage)); },
            [this, set = std::move(set)](Stage& stage, Type value) {
                if (selected_ >= stage.lights.size()) return;
                Light light = stage.lights[selected_];
                set(light, value);
                // A spot light at its own target points nowhere, and a stage file may not hold one.
                if (light.type != Light::Type::Spot || light.position != light.target) stage.lights[selected_] = light;
            }};
}

template <typename Type>
StageControls::Property<Type> LightsEditor::ofLight(Type Light::*member) const {
    return ofLight<Type>([member](const Light& light) { return light.*member; },
                         [member](Light& light, Type value) { light.*member = value; });
}

void LightsEditor::addList(QBoxLayout& column) {
    QToolButton* adding = toolButton("add", tr("Add a light"));
    adding->setObjectName("addLight");
    adding->setPopupMode(QToolButton::InstantPopup);
    adding->setMenu(new QMenu(adding));
    const QStringList offers{tr("Directional Light, like the Sun"), tr("Point Light, like a Bulb"), tr("Spot Light")};
    for (int type = 0; type < offers.size(); ++type)
        adding->menu()->addAction(offers[type], this, [this, type] { add(static_cast<Light::Type>(type)); });

    QToolButton* promoting = toolButton("star", tr("Make this the first light, which the viewport's dial moves"));
    promoting->setObjectName("makeFirstLight");
    connect(promoting, &QToolButton::clicked, this, [this] {
        controls_->edit(tr("Make First Light"),
                        [this](Stage& stage) { std::swap(stage.lights[0], stage.lights[selected_]); });
        select(0);
    });
    QToolButton* removing = toolButton("delete", tr("Remove this light"));
    removing->setObjectName("removeLight");
    connect(removing, &QToolButton::clicked, this, [this] {
        controls_->edit(tr("Remove Light"),
                        [this](Stage& stage) { stage.lights.erase(stage.lights.begin() + selected_); });
    });

    auto* heading = new QHBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(sectionLabel(tr("Lights")), 1);
    for (QToolButton* button : {promoting, adding, removing}) heading->addWidget(button);
    column.addLayout(heading);

    list_->setObjectName("lightList");
    list_->setToolTip(tr("The stage's lights. Select one to change it."));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column.addWidget(list_);
    connect(list_, &QListWidget::currentRowChanged, this, &LightsEditor::select);
    controls_->follow([=, this](const Stage& stage) {
        showList(stage);
        adding->setEnabled(stage.lights.size() < kMaxLights);
        promoting->setEnabled(selected_ > 0);
        removing->setEnabled(!stage.lights.empty());
    });
}

void LightsEditor::showList(const Stage& stage) {
    const int count = static_cast<int>(stage.lights.size());
    selected_ = std::min<std::size_t>(selected_, std::max(count - 1, 0));
    const QSignalBlocker quiet(list_);
    while (list_->count() > count) delete list_->takeItem(count);
    for (int row = 0; row < count; ++row) {
        if (row == list_->count()) list_->addItem(QString());
        const Light& light = stage.lights[row];
        QListWidgetItem& item = *list_->item(row);
        item.setText(tr("%1. %2").arg(row + 1).arg(lightTypeLabels()[static_cast<int>(light.type)]));
        item.setSizeHint({0, kLightRowHeight});
        if (const QColor color = toQColor(light.color); item.data(Qt::UserRole) != color) {
            item.setData(Qt::UserRole, color);
            item.setIcon(icon("light", color));
        }
    }
    list_->setCurrentRow(static_cast<int>(selected_));
    list_->setFixedHeight(std::clamp(count, 1, kMostLightRows) * kLightRowHeight + 2 * list_->frameWidth());
}

void LightsEditor::select(int index) {
    if (index < 0) return;
    selected_ = index;
    controls_->refresh();
}

void LightsEditor::add(Light::Type type) {
    const Stage& stage = stage_.current();
    const int count = static_cast<int>(stage.lights.size());
    // Each comes from another side, so that adding one shows.
    Light light;
    light.towardLight =
        directionOf({bearingOf(stage.camera.position - stage.camera.target).around - 40 + 110.0F * count, 30});
    light.intensity = count > 0 && type == Light::Type::Directional ? 0.4F : 1;
    changeLightType(light, type, subject());
    controls_->edit(tr("Add Light"), [&](Stage& edited) { edited.lights.push_back(light); });
    select(count);
}

void LightsEditor::addCommonSettings(QBoxLayout& column) {
    column.addWidget(controls_->choice(
        {"lightType", tr("Type"),
         tr("A directional light reaches everywhere alike. Point and spot lights fade with distance.")},
        lightTypeLabels(),
        ofLight<int>(
            [](const Light& light) { return static_cast<int>(light.type); },
            [this](Light& light, int type) { changeLightType(light, static_cast<Light::Type>(type), subject()); })));
    column.addWidget(
        controls_->color({"lightColor", tr("Light colour"), tr("The colour of this light")}, ofLight(&Light::color)));
    NumberField* intensity =
        controls_->number({"lightIntensity", tr("Intensity"), tr("At 1, white that faces a white light is white")},
                          {{0, 3}, {0, 1000}, {}}, ofLight(&Light::intensity));
    intensity->setDefault(1);
    column.addWidget(intensity);

    const auto angle = [this](float Bearing::*member) {
        // Rounded, as an angle that has been through a vector does not come back exactly.
        return ofLight<float>(
            [=, this](const Light& light) {
                return std::round(bearingOf(directionToLight(light, subject())).*member * 10) / 10;
            },
            [=, this](Light& light, float degrees) {
                Bearing bearing = bearingOf(directionToLight(light, subject()));
                bearing.*member = degrees;
                aimLight(light, directionOf(bearing), subject());
            });
    };
    column.addWidget(controls_->number(
        {"lightAround", tr("Around"), tr("Which side it is on: 0° in front of the model, ±180° behind")},
        {{-180, 180}, {-360, 360}, "°"}, angle(&Bearing::around)));
    column.addWidget(
        controls_->number({"lightHeight", tr("Height"), tr("0° is level with the model, and 90° overhead")},
                          {{-90, 90}, {-90, 90}, "°"}, angle(&Bearing::height)));
    column.addWidget(controls_->toggle(
        {"lightShadows", tr("Casts shadows"), tr("The model shades itself and the ground")}, ofLight(&Light::shadows)));
}

QWidget* LightsEditor::pointRow(const StageControls::Label& label, glm::vec3 Light::*member) {
    auto* group = new QWidget;
    auto* grid = new QGridLayout(group);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(new QLabel(label.text), 0, 0, 1, 3);
    for (int axis = 0; axis < 3; ++axis) {
        const QString letter(QChar('X' + axis));
        NumberField* field = controls_->number(
            {label.name + letter, label.text, label.help}, {{-1, 1}, {-kFarthestLamp, kFarthestLamp}, {}},
            ofLight<float>([=](const Light& light) { return (light.*member)[axis]; },
                           [=](Light& light, float value) { (light.*member)[axis] = value; }));
        field->setLabel(letter);
        controls_->follow([this, field, axis](const Stage&) {
            const Subject model = subject();
            field->setRange(model.centre[axis] - 4 * model.radius, model.centre[axis] + 4 * model.radius);
        });
        grid->addWidget(field, 1, axis);
    }
    return group;
}

void LightsEditor::addLampSettings(QBoxLayout& column) {
    NumberField* range =
        controls_->number({"lightRange", tr("Range"), tr("The distance at which it has faded to nothing")},
                          {{0, 1}, {1e-6F, kFarthestLamp}, tr("m")}, ofLight(&Light::range));
    controls_->follow([this, range](const Stage&) { range->setRange(0.1F * subject().radius, 25 * subject().radius); });
    column.addWidget(range);
    column.addWidget(
        pointRow({"lightPosition", tr("Position"), tr("Where the light is, in metres")}, &Light::position));
}

void LightsEditor::addSpotSettings(QBoxLayout& column) {
    column.addWidget(
        pointRow({"lightTarget", tr("Target"), tr("The place that it points at, in metres")}, &Light::target));
    column.addWidget(controls_->number({"lightAngle", tr("Cone"), tr("The full angle of its beam")},
                                       {{1, 160}, {0.1F, 179}, "°"}, ofLight(&Light::angle)));
    column.addWidget(
        controls_->number({"lightSoftness", tr("Softness"), tr("The share of the beam over which its edge fades")},
                          {{0, 1}, {0, 1}, {}}, ofLight(&Light::softness)));
}

} // namespace inkfrost
