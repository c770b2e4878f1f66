#include "editor/stage/StagePanel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QToolButton>
#include <bit>

#include <QComboBox>
#include "editor/document/ShownModel.h"
#include "editor/io/Conversions.h"
#include "editor/stage/LightsEditor.h"
#include "editor/stage/TrueSize.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/StagePresetActions.h"
#include "editor/widgets/TextPrompt.h"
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
    addAir();
    addModel(model);
    addCamera();
    addViews(stage);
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

void StagePanel::addAir() {
    column_->addWidget(
        controls_->toggle({"sky", tr("Sky"), tr("A gradient from the background at the horizon to a colour overhead")},
                          {[](const Stage& stage) { return stage.sky.has_value(); },
                           [](Stage& stage, bool on) {
                               stage.sky = on ? std::optional(Color{0x4a, 0x7c, 0xc8}) : std::nullopt;
                           }}));
    QWidget* zenith = controls_->color({"skyColor", tr("Overhead"), tr("The sky's colour straight up")},
                                       {[](const Stage& stage) { return stage.sky.value_or(stage.background); },
                                        [](Stage& stage, Color color) { stage.sky = color; }});
    column_->addWidget(zenith);
    controls_->follow([zenith](const Stage& stage) { zenith->setEnabled(stage.sky.has_value()); });
    column_->addWidget(controls_->number(
        {"fog", tr("Fog"), tr("How far off a thing is half hidden by the background's colour. 0 is no fog.")},
        {{0, 300}, {0, 1e6F}, tr("m")}, stageMember([](auto& stage) -> auto& { return stage.fog; })));
    column_->addWidget(
        controls_->number({"lineDistance", tr("Lines thin past"),
                           tr("Outlines and hatching thin out beyond this distance. At 0 they never do.")},
                          {{0, 100}, {0, 1e6F}, tr("m")},
                          {&Stage::thinningDistance, [](Stage& stage, float metres) { stage.lineDistance = metres; }}));
}

void StagePanel::addViews(StageDocument& stage) {
    auto* list = new QComboBox;
    list->setObjectName("namedViews");
    list->setToolTip(tr("Go to a view that is kept with the stage"));
    list->setPlaceholderText(tr("Named views"));
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QToolButton* keep = toolButton("add", tr("Keep this view under a name"));
    keep->setObjectName("keepView");
    QToolButton* forget = toolButton("remove", tr("Forget this view"));
    connect(list, &QComboBox::activated, &stage,
            [&stage](int index) { stage.setCamera(stage.current().views.at(index).camera); });
    connect(keep, &QToolButton::clicked, this, [this] {
        askForText(this, {tr("Keep View"), tr("Its name:"), {}}, [this](const QString& name) {
            controls_->edit(tr("Keep View"), [&](Stage& edited) {
                std::erase_if(edited.views, [&](const NamedView& view) { return view.name == name.toStdString(); });
                edited.views.push_back({name.toStdString(), edited.camera});
            });
        });
    });
    connect(forget, &QToolButton::clicked, this, [this] {
        controls_->edit(tr("Forget View"), [](Stage& edited) {
            std::erase_if(edited.views, [&](const NamedView& view) { return view.camera == edited.camera; });
        });
    });
    controls_->follow([list, forget](const Stage& shown) {
        list->clear();
        for (const NamedView& view : shown.views) list->addItem(toQString(view.name));
        const auto here = std::ranges::find(shown.views, shown.camera, &NamedView::camera);
        list->setCurrentIndex(here == shown.views.end() ? -1 : static_cast<int>(here - shown.views.begin()));
        forget->setEnabled(here != shown.views.end());
    });
    auto* row = new QHBoxLayout;
    row->addWidget(list, 1);
    row->addWidget(keep);
    row->addWidget(forget);
    column_->addLayout(row);
}

void StagePanel::addModel(const ShownModel& model) {
    addHeading(tr("Model"));
    QCheckBox* shown =
        controls_->toggle({"modelVisible", tr("Show it among the others"),
                           tr("This is the one model whose slots, pose and masks the other panels edit")},
                          stageMember([](auto& stage) -> auto& { return stage.model.visible; }));
    QLabel* size = hintLabel({});
    size->setObjectName("trueSize");
    column_->addWidget(shown);
    column_->addWidget(size);
    controls_->follow([shown, size, &model](const Stage& stage) {
        shown->setHidden(stage.models.empty() && stage.model.visible);
        size->setText(tr("Its true size is %1. %2")
                          .arg(sizeText(trueSizeOf(*model.mesh(), stage.model)), fitWarning(*model.mesh(), stage.model))
                          .trimmed());
    });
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
    column_->addWidget(controls_->toggle({"linearBlending", tr("Blend in linear light"),
                                          tr("Shows transparency as Unity and Godot's Forward+ and Mobile do. Off, it "
                                             "is as in three.js and Godot's Compatibility.")},
                                         stageMember([](auto& stage) -> auto& { return stage.linearBlending; })));
}

} // namespace inkfrost
