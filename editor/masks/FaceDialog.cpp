#include "editor/masks/FaceDialog.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>
#include "editor/io/Conversions.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/PanelActions.h"
#include "editor/widgets/Theme.h"
#include "renderer/gl/HeadlessContext.h"
#include "renderer/material/Masks.h"
#include "renderer/material/Recipes.h"
#include "renderer/scene/Head.h"

namespace inkfrost {
namespace {

constexpr int kFirstFaceKey = 2;
constexpr std::size_t kFaceStrokesKept = 100;

/// The square that a face map covers, at rest and softly lit, so that the nose and cheeks can be seen.
Scene portraitScene(const SceneObject& model, const Subject& head) {
    Material plain;
    const std::string lighting = addNode(plain, "lambert", {});
    connectPorts(plain, {addNode(plain, "base_color", {}), "color"}, {lighting, "color"});
    connectPorts(plain, {lighting, "color"}, {addNode(plain, kOutputNode, {}), "color"});
    const float away = 3 * model.mesh->radius;
    return {{.camera = {head.centre + glm::vec3(0, 0, away), head.centre, 35, 2 * head.radius},
             .lights = {{.towardLight = {0, 0.4F, 1}, .intensity = 0.6F}},
             .ambient = {170, 170, 170},
             .background = {150, 150, 150}},
            {{model.mesh,
              {std::make_shared<const Material>(std::move(plain))},
              glm::mat4(1),
              {.hidden = model.pose.hidden}}}};
}

} // namespace

FaceDialog::FaceDialog(SceneObject model, QWidget* parent)
    : QDialog(parent), model_(std::move(model)), canvas_(new FaceCanvas({}, this)) {
    setObjectName("faceDialog");
    setWindowTitle(tr("Draw Face Shadow"));
    setAttribute(Qt::WA_DeleteOnClose);
}

void FaceDialog::openFor(Document& document, const SceneObject& model, QWidget* parent) {
    auto* dialog = new FaceDialog(model, parent);
    if (!dialog->begin(document)) return dialog->reject();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* side = new QVBoxLayout;
    side->addWidget(
        hintLabel(tr("The light swings from the front, round by the right, to the back. Paint the shadow's shape at "
                     "each angle. The other side is its mirror image.")));
    side->addLayout(dialog->makeTools());
    dialog->addPlacing(*side);
    side->addStretch();
    side->addWidget(buttons);
    auto* row = new QHBoxLayout(dialog);
    row->addLayout(dialog->makeAngles());
    row->addLayout(side);
    dialog->open();
}

bool FaceDialog::begin(Document& document) {
    edit_.begin(document, tr("Draw Face Shadow"), [this] { accept(); });
    edit_.preview([this](Material& material) { node_ = drawnFaceOf(material); });
    const Material& material = document.material();
    const Node* node = material.node(node_);
    if (!node || !inputDefinition(material, {node_, "radius"})) return false;
    const auto value = [&](const char* port) {
        return valueOf(material, *node, *inputDefinition(material, {node_, port}));
    };
    head_ = {std::get<glm::vec3>(value("centre")), std::get<float>(value("radius"))};
    if (head_.radius <= 0) head_ = headOf(*model_.mesh, model_.pose);
    for (const MaskInput& input : maskInputs(material))
        if (input.input.node == node_ && input.mask) canvas_->setKeys(FaceKeys(*input.mask));
    place();
    sweep();
    return true;
}

QLayout* FaceDialog::makeAngles() {
    auto* angles = new QTabBar;
    angles->setObjectName("faceAngles");
    angles->setToolTip(tr("How far round from the front the light is"));
    for (int key = 0; key < FaceKeys::kCount; ++key) angles->addTab(tr("%1°").arg(key * FaceKeys::kDegreesApart));
    connect(angles, &QTabBar::tabBarClicked, canvas_, [this](int key) {
        if (key >= 0) canvas_->showKey(key);
    });
    connect(angles, &QTabBar::currentChanged, canvas_, &FaceCanvas::showKey);
    angles->setCurrentIndex(kFirstFaceKey);
    auto* between = new NumberField(tr("Try the sweep"));
    between->setObjectName("faceSweep");
    between->setToolTip(tr("Drag to see the shadow at any angle between those that you paint"));
    between->setScale({0, 180, 0, 180, "°", true});
    connect(between, &NumberField::changed, this, [this](float degrees) { canvas_->showSweep(map_, degrees); });
    connect(between, &NumberField::finished, this, [this, angles] { canvas_->showKey(angles->currentIndex()); });
    auto* column = new QVBoxLayout;
    column->addWidget(angles);
    column->addWidget(canvas_);
    column->addWidget(between);
    return column;
}

QLayout* FaceDialog::makeTools() {
    auto* column = new QVBoxLayout;
    column->addWidget(sectionLabel(tr("Brush")));
    auto* shadow = new QRadioButton(tr("Shadow"));
    auto* light = new QRadioButton(tr("Light"));
    light->setObjectName("faceLight");
    shadow->setChecked(true);
    connect(light, &QRadioButton::toggled, canvas_, &FaceCanvas::setPaintsLight);
    const auto takeKeys = [this](FaceKeys keys) {
        canvas_->setKeys(std::move(keys));
        sweep();
    };
    QAction* undo = makePanelAction(
        this, {"faceUndo", "undo", tr("Undo Stroke"), tr("Take back the last stroke"), QKeySequence::Undo},
        [this, takeKeys] {
            if (earlier_.empty()) return;
            takeKeys(std::move(earlier_.back()));
            earlier_.pop_back();
        });
    QAction* restart = makePanelAction(
        this, {"faceRestart", "reset", tr("Start Again"), tr("Go back to the shadows of a smooth head")},
        [this, takeKeys] {
            earlier_.push_back(canvas_->keys());
            takeKeys({});
        });
    addAction(undo);
    auto* row = new QHBoxLayout;
    for (QRadioButton* button : {shadow, light}) {
        button->setToolTip(tr("What the left button paints. The right one paints the other."));
        row->addWidget(button);
    }
    row->addWidget(toolButton(undo));
    row->addWidget(toolButton(restart));
    column->addLayout(row);

    auto* size = new NumberField(tr("Size"));
    size->setToolTip(tr("The brush's width"));
    size->setScale({2, 200, 1, 512, tr("px"), true});
    size->setValue(30);
    size->setMinimumWidth(220);
    canvas_->setBrushRadius(size->value() / 2);
    connect(size, &NumberField::changed, this, [this](float width) { canvas_->setBrushRadius(width / 2); });
    column->addWidget(size);
    connect(canvas_, &FaceCanvas::strokeBegan, this, [this] {
        if (earlier_.size() >= kFaceStrokesKept) earlier_.erase(earlier_.begin());
        earlier_.push_back(canvas_->keys());
    });
    connect(canvas_, &FaceCanvas::strokeEnded, this, &FaceDialog::sweep);
    return column;
}

void FaceDialog::addPlacing(QVBoxLayout& column) {
    column.addWidget(sectionLabel(tr("Where the Face Is")));
    const auto add = [&](const QString& label, float* value, float least) {
        auto* field = new NumberField(label);
        field->setToolTip(tr("In the model's own units. The square should just hold the face."));
        field->setScale({.low = std::max(least, *value - head_.radius),
                         .high = *value + head_.radius,
                         .lowest = least,
                         .bar = false});
        field->setValue(*value);
        connect(field, &NumberField::finished, this, [this, field, value] {
            *value = field->value();
            place();
        });
        column.addWidget(field);
    };
    constexpr float kAnywhere = std::numeric_limits<float>::lowest();
    add(tr("Across"), &head_.centre.x, kAnywhere);
    add(tr("Height"), &head_.centre.y, kAnywhere);
    add(tr("Depth"), &head_.centre.z, kAnywhere);
    add(tr("Radius"), &head_.radius, head_.radius / 100);
}

void FaceDialog::place() {
    edit_.preview([this](Material& material) {
        setInput(material, {node_, "centre"}, head_.centre);
        setInput(material, {node_, "radius"}, head_.radius);
    });
    const auto picture = std::make_shared<QImage>();
    const auto draw = [picture, scene = portraitScene(model_, head_)](const Job::Report&) {
        const HeadlessContext context;
        *picture = toQImage(Renderer().picture(scene, glm::ivec2(FaceKeys::kSide)));
    };
    portraitist_.start(draw, [this, picture] { canvas_->setPortrait(*picture); });
}

void FaceDialog::sweep() {
    const auto map = std::make_shared<Mask>(1, 0);
    sweeper_.start([map, keys = canvas_->keys()](const Job::Report&) { *map = keys.swept(); },
                   [this, map] {
                       map_ = *map;
                       edit_.preview([this](Material& material) { inkfrost::setMask(material, {node_, "map"}, map_); });
                   });
}

void FaceDialog::done(int result) {
    if (result == Accepted && sweeper_.isRunning())
        edit_.preview([this](Material& material) {
            inkfrost::setMask(material, {node_, "map"}, canvas_->keys().swept());
        });
    sweeper_.cancel();
    edit_.end(result == Accepted);
    QDialog::done(result);
}

} // namespace inkfrost
