#include "editor/stage/StagePanel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QToolButton>
#include <bit>

#include "editor/stage/LightsEditor.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/StagePresetActions.h"
#include "editor/widgets/Theme.h"
#include "renderer/scene/Aiming.h"

namespace inkfrost {

StagePanel::StagePanel(StageDocument& stage, const ShownModel& model, QWidget* parent)
    : QScrollArea(parent),

      controls_(new StageControls(stage, model, this)),
      column_(new QVBoxLayout) {
    setObjectName("stagePanel");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* page = new QWidget;
    page->setLayout(column_);
    column_->setContentsMargins(8, 8, 8, 8);
    column_->setSpacing(4);
    addPresets(stage, model);
    column_->addWidget(new LightsEditor(stage, model));
    addSetting();
    addModel();
    addCamera();
    column_->addStretch();
    setWidget(page);
    setMinimumWidth(240);
}

QSize StagePanel::sizeHint() const {
    return {280, 420};
}

void StagePanel::addHeading(const QString& title) {
    column_->addSpacing(10);
    column_->addWidget(sectionLabel(title));
}

void StagePanel::addPresets(StageDocument& stage, const ShownModel& model) {
    auto* row = new QHBoxLayout;
    for (QAction* preset : stagePresetActions(stage, model, this)) {
        auto* button = new QToolButton;
        button->setObjectName(preset->objectName() + "Button");
        button->setDefaultAction(preset);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button, 1);
    }
    column_->addLayout(row);
}

void StagePanel::addSetting() {
    addHeading(tr("Setting"));
    column_->addWidget(
        controls_->color({"ambient", tr("Ambient light"), tr("Light from all sides, which lifts the shadows")},
                         stageMember([](auto& stage) -> auto& { return stage.ambient; })));
    column_->addWidget(controls_->color({"background", tr("Background"), tr("The colour behind the model")},
                                        {[](const Stage& stage) {
                                             return Color{stage.background.r, stage.background.g, stage.background.b};
                                         },
                                         [](Stage& stage, Color color) {
                                             stage.background = {color.r, color.g, color.b, stage.background.a};
                                         }}));
    column_->addWidget(controls_->toggle({"transparent", tr("Transparent background"),
                                          tr("Saved pictures are see-through where the viewport shows chequers")},
                                         {[](const Stage& stage) { return stage.background.a < 255; },
                                          [](Stage& stage, bool on) { stage.background.a = on ? 0 : 255; }}));
    column_->addWidget(controls_->toggle({"ground", tr("Ground"), tr("A floor that takes the model's shadow")},
                                         stageMember([](auto& stage) -> auto& { return stage.ground; })));
    QWidget* groundColor = controls_->color({"groundColor", tr("Ground colour"), tr("The colour of the floor")},
                                            stageMember([](auto& stage) -> auto& { return stage.groundColor; }));
    column_->addWidget(groundColor);
    controls_->follow([groundColor](const Stage& stage) { groundColor->setEnabled(stage.ground); });
}

void StagePanel::addModel() {
    addHeading(tr("Model"));
    column_->addWidget(controls_->toggle({"modelFit", tr("Fit to the stage"),
                                          tr("Centres the model and scales it to a radius of one metre. Turn this off "
                                             "to see it at its true size, as a game would.")},
                                         stageMember([](auto& stage) -> auto& { return stage.model.fit; })));
    const QStringList turns{tr("Tip (X)"), tr("Turn (Y)"), tr("Roll (Z)")};
    for (const int axis : {1, 0, 2}) {
        const QChar letter('X' + axis);
        NumberField* field =
            controls_->number({QString("modelRotation") + letter, turns[axis],
                               tr("Rotates the model about the stage's %1 axis").arg(letter)},
                              {{-180, 180}, {-360, 360}, "°"},
                              stageMember([axis](auto& stage) -> auto& { return stage.model.rotation[axis]; }));
        field->setDefault(0);
        column_->addWidget(field);
    }
    NumberField* scale = controls_->number({"modelScale", tr("Scale"), tr("Multiplies the model's size")},
                                           {{0.1F, 4}, {1e-6F, 1e6F}, {}},
                                           stageMember([](auto& stage) -> auto& { return stage.model.scale; }));
    scale->setDefault(1);
    column_->addWidget(scale);
}

void StagePanel::addCamera() {
    addHeading(tr("Camera"));
    column_->addWidget(
        controls_->toggle({"cameraOrthographic", tr("Orthographic"), tr("Look without perspective")},
                          {[](const Stage& stage) { return stage.camera.orthoHeight.has_value(); },
                           [](Stage& stage, bool on) { stage.camera = withOrthographic(stage.camera, on); }}));
    NumberField* lens =
        controls_->number({"cameraFov", tr("Field of view"),
                           tr("From top to bottom. The camera moves so that the model keeps its size.")},
                          {{10, 100}, {1, 170}, "°"},
                          {[](const Stage& stage) { return stage.camera.fov; },
                           [](Stage& stage, float fov) { stage.camera = withLens(stage.camera, fov); }});
    lens->setDefault(Camera().fov);
    column_->addWidget(lens);
    controls_->follow([lens](const Stage& stage) { lens->setEnabled(!stage.camera.orthoHeight); });
    column_->addWidget(controls_->choice(
        {"samples", tr("Anti-aliasing"), tr("Smooths edges. Off also makes the edges of bands hard, pixel by pixel.")},
        {tr("Off"), tr("2 samples"), tr("4 samples"), tr("8 samples"), tr("16 samples")},
        {[](const Stage& stage) { return static_cast<int>(std::bit_width(static_cast<unsigned>(stage.samples) / 2)); },
         [](Stage& stage, int index) { stage.samples = 1 << index; }}));
}

} // namespace inkfrost
