#include "editor/masks/MasksPanel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>
#include "editor/document/LiveScene.h"
#include "editor/document/NodeSelection.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/io/Language.h"
#include "editor/masks/FaceDialog.h"
#include "editor/widgets/MaskTask.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/PanelActions.h"
#include "editor/widgets/Theme.h"
#include "renderer/mask/Fills.h"
#include "renderer/material/Graph.h"
#include "renderer/material/Recipes.h"

namespace inkfrost {
namespace {

QToolButton* wordButton(QAction* action) {
    QToolButton* button = toolButton(action);
    button->setObjectName(action->objectName() + "Button");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QMenu* maskMenu(QWidget* parent, const PanelAction& about) {
    auto* menu = new QMenu(about.text, parent);
    menu->setIcon(icon(about.iconName));
    menu->setToolTipsVisible(true);
    menu->menuAction()->setObjectName(about.name);
    menu->menuAction()->setToolTip(about.help);
    parent->addAction(menu->menuAction());
    return menu;
}

/// The object less what is hidden, for a bake that hidden things must not darken.
Mesh onlyShown(const PaintSurface& surface, const Pose& pose) {
    return surface.pickable({.hidden = pose.hidden}, 0);
}

} // namespace

MasksPanel::MasksPanel(const MaskContext& context, QWidget* parent)
    : QScrollArea(parent), context_(context), list_(new QComboBox), hint_(hintLabel({})) {
    setObjectName("masksPanel");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(4);
    column->addLayout(makeChooser());
    column->addWidget(hint_);
    column->addLayout(makeTools());
    addSettings(*column);
    auto* commands = new QHBoxLayout;
    commands->addWidget(wordButton(makeWholeMaskMenu()->menuAction()));
    QAction* face = makePanelAction(
        this,
        {"drawFaceShadow", "face", tr("Draw &Face Shadow…"),
         tr("Paint the shadow's shape at a few angles of the light")},
        [this] { FaceDialog::openFor(context_.tabs.front(), context_.scene.edited().objects.front(), this); });
    face->setIconText(tr("Face Shadow…"));
    addAction(face);
    commands->addWidget(wordButton(face));
    commands->addStretch();
    column->addLayout(commands);
    column->addStretch();

    connect(&context.tabs, &Tabs::switched, this, &MasksPanel::refresh);
    connect(&context.tabs, &Tabs::materialChanged, this, &MasksPanel::refresh);
    connect(&context.tools, &MaskTools::settingsChanged, this, &MasksPanel::refresh);
    connect(&context.selection, &NodeSelection::changed, this, [this] {
        for (const MaskInput& input : context_.tools.masks())
            if (context_.selection.nodes() == std::vector{input.input.node})
                context_.tools.change([&](MaskTools::Settings& settings) { settings.mask = input.input; });
        refresh();
    });
    refresh();
}

QLayout* MasksPanel::makeChooser() {
    list_->setObjectName("maskList");
    list_->setToolTip(tr("The mask that the tools paint"));
    list_->setPlaceholderText(tr("No mask yet"));
    list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(list_, &QComboBox::activated, this, [this](int index) {
        const bool shown = show_->isChecked();
        context_.tools.change(
            [&](MaskTools::Settings& settings) { settings.mask = context_.tools.masks()[index].input; });
        if (shown) showMask(true);
    });
    QMenu* add =
        maskMenu(this, {"addMask", "add", tr("&Add Mask"), tr("Add a Painted Mask, and choose what it drives")});
    add->menuAction()->setIconText(tr("Add"));
    connect(add, &QMenu::aboutToShow, this, [this, add] { offerInputs(*add); });
    show_ = makePanelAction(
        this, {"showMask", "eye", tr("&Show Mask"), tr("Show the mask itself on the model, in place of the look")},
        [this] { showMask(show_->isChecked()); });
    show_->setCheckable(true);
    addAction(needMask_.emplace_back(show_));
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(list_, 1);
    row->addWidget(toolButton(show_));
    row->addWidget(wordButton(add->menuAction()));
    return row;
}

QLayout* MasksPanel::makeTools() {
    using enum MaskTools::Tool;
    const std::pair<MaskTools::Tool, PanelAction> tools[] = {
        {Brush,
         {"maskBrush", "brush", tr("Mask &Brush"),
          tr("Paint the mask on the model. A pen's pressure sets the strength.")}},
        {Eraser, {"maskEraser", "eraser", tr("Mask &Eraser"), tr("Paint the mask black")}},
        {Blur, {"maskBlur", "smudge", tr("Mask B&lur"), tr("Soften the mask's edges")}},
        {FillObject, {"maskFillObject", "model", tr("Fill an &Object"), tr("Click to fill a whole object")}},
        {FillPiece, {"maskFillPiece", "fill", tr("Fill a &Piece"), tr("Click to fill all that is connected there")}},
        {FillIsland,
         {"maskFillIsland", "grid", tr("Fill a &UV Island"),
          tr("Click to fill as far as the seams of the model's UVs")}},
        {FillColor,
         {"maskFillColor", "palette", tr("Fill a &Colour"),
          tr("Click to fill wherever the model has a similar colour")}}};
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const auto& entry : tools) {
        const MaskTools::Tool tool = entry.first;
        QAction* action = makePanelAction(this, entry.second, [this, tool] {
            context_.tools.change(
                [tool](MaskTools::Settings& settings) { settings.tool = settings.tool == tool ? None : tool; });
        });
        action->setCheckable(true);
        connect(&context_.tools, &MaskTools::settingsChanged, action,
                [this, action, tool] { action->setChecked(context_.tools.settings().tool == tool); });
        addAction(needMask_.emplace_back(action));
        row->addWidget(toolButton(action));
    }
    row->addStretch();
    return row;
}

void MasksPanel::addSettings(QVBoxLayout& column) {
    using Settings = MaskTools::Settings;
    using enum MaskTools::Tool;
    const auto follow = [this](QWidget* control, const std::function<void(const Settings&)>& update) {
        connect(&context_.tools, &MaskTools::settingsChanged, control,
                [this, update] { update(context_.tools.settings()); });
        update(context_.tools.settings());
    };
    const auto addNumber = [&](const PanelAction& about, float Settings::*member, const NumberScale& scale,
                               MaskTools::Tool first, MaskTools::Tool last) {
        auto* field = new NumberField(about.text);
        field->setObjectName(about.name);
        field->setToolTip(about.help);
        field->setScale(scale);
        field->setDefault(Settings().*member);
        column.addWidget(field);
        connect(field, &NumberField::changed, this, [this, member](float value) {
            context_.tools.change([&](Settings& settings) { settings.*member = value; });
        });
        follow(field, [=](const Settings& settings) {
            field->setValue(settings.*member);
            field->setHidden(settings.tool < first || settings.tool > last);
        });
    };
    const NumberScale share{.lowest = 0, .highest = 1};
    addNumber({"maskValue", {}, tr("Value"), tr("What the brush and the fills paint: 0 is black, and 1 white")},
              &Settings::value, share, None, FillColor);
    addNumber({"maskSize", {}, tr("Size"), tr("The brush's width on screen. [ and ] change it.")}, &Settings::size,
              {1, 300, 1, 1000, tr("px"), true}, None, Blur);
    addNumber({"maskHardness", {}, tr("Hardness"), tr("How much of the brush is at full strength")},
              &Settings::hardness, share, None, Blur);
    addNumber({"maskOpacity", {}, tr("Opacity"), tr("How far one stroke goes")}, &Settings::opacity, share, None, Blur);
    addNumber({"maskTolerance", {}, tr("Tolerance"), tr("How different a colour may be, and still be filled")},
              &Settings::tolerance, share, FillColor, FillColor);

    auto* row = new QHBoxLayout;
    const auto addToggle = [&](const PanelAction& about, bool Settings::*member) {
        auto* box = new QCheckBox(about.text);
        box->setObjectName(about.name);
        box->setToolTip(about.help);
        row->addWidget(box);
        connect(box, &QCheckBox::clicked, this,
                [this, member](bool on) { context_.tools.change([&](Settings& settings) { settings.*member = on; }); });
        follow(box, [=](const Settings& settings) { box->setChecked(settings.*member); });
    };
    addToggle({"maskMirror", {}, tr("Mirror"), tr("Paint the model's left and right alike")}, &Settings::mirror);
    addToggle({"maskOnePiece", {}, tr("One piece"), tr("Keep to the connected piece that is touched first")},
              &Settings::onePiece);
    auto* side = new QComboBox;
    side->setObjectName("maskSide");
    side->setToolTip(tr("How many texels across a mask gets when it is first painted"));
    for (int texels = 1024; texels <= kMaxMaskSide; texels *= 2) side->addItem(tr("%1K").arg(texels / 1024), texels);
    connect(side, &QComboBox::activated, this, [this, side] {
        context_.tools.change([side](Settings& settings) { settings.side = side->currentData().toInt(); });
    });
    follow(side, [side](const Settings& settings) { side->setCurrentIndex(side->findData(settings.side)); });
    row->addWidget(side);
    column.addLayout(row);
}

QMenu* MasksPanel::makeWholeMaskMenu() {
    QMenu* menu = maskMenu(
        this, {"wholeMask", "settings", tr("&Whole Mask"), tr("Fill, invert or bake all of the mask that shows")});
    needMask_ << menu->menuAction();
    using Sheet = MaskTools::Sheet;
    using Repaint = std::function<std::optional<Mask>(const TexelSource&)>;
    const auto add = [&](const PanelAction& about,
                         const std::function<std::optional<Mask>(const Sheet&, const Pose&, const Repaint&)>& make) {
        menu->addAction(makePanelAction(this, about, [this, make, label = QString(about.text).remove('&')] {
            context_.tabs.history().finishEdit();
            const auto work = [make, pose = context_.scene.edited().objects.front().pose](
                                  const Sheet& sheet, const MaskProgress& progress) {
                return make(sheet, pose, [&](const TexelSource& source) {
                    return repainted(sheet.mask, sheet.surface->mesh(), sheet.open, source, progress);
                });
            };
            if (auto sheet = context_.tools.sheet())
                runMaskTask(this, context_.tabs.front(), label, std::move(*sheet), work);
        }));
    };
    add({"blackenMask", "eraser", tr("Fill with &Black"), tr("Set all of it to 0")},
        [](const Sheet&, const Pose&, const Repaint& repaint) {
            return repaint([](const SurfacePoint&) { return 0.F; });
        });
    add({"whitenMask", "fill", tr("Fill with &White"), tr("Set all of it to 1")},
        [](const Sheet&, const Pose&, const Repaint& repaint) {
            return repaint([](const SurfacePoint&) { return 1.F; });
        });
    add({"invertMask", "reverse", tr("&Invert Mask"), tr("Swap black and white")},
        [](const Sheet& sheet, const Pose&, const Repaint& repaint) {
            return repaint([&](const SurfacePoint& point) {
                return 1 - sheet.mask.sample(point.of(sheet.surface->mesh().maskUvs));
            });
        });
    add({"bakeOcclusion", "light", tr("Bake &Occlusion"), tr("White in the open, and darker in folds")},
        [](const Sheet& sheet, const Pose& pose, const Repaint& repaint) {
            const Mesh shown = onlyShown(*sheet.surface, pose);
            const TriangleTree blockers(shown);
            return repaint(occlusionOf(sheet.surface->mesh(), blockers));
        });
    add({"bakeCurvature", "sphere", tr("Bake &Curvature"),
         tr("Grey where it is flat, lighter on ridges, and darker in grooves")},
        [](const Sheet& sheet, const Pose&, const Repaint& repaint) { return repaint(curvatureOf(*sheet.surface)); });
    return menu;
}

void MasksPanel::offerInputs(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const Material& material = context_.tabs.front().material();
    const auto label = [](const std::string& text) { return catalogueText(text).replace('&', "&&"); };
    for (const Node* node :
         outputNode(material) ? Graph(material).upstream({outputNode(material)}) : std::vector<const Node*>()) {
        const NodeDefinition* definition = definitionOf(material, *node);
        if (!definition || node->type == "painted_mask") continue;
        QMenu* inputs = nullptr;
        for (const PortDefinition& port : definition->inputs) {
            if (port.type != ValueType::Number || !port.wireable || !port.defaultContext.empty() ||
                linkInto(*node, port.name))
                continue;
            if (!inputs) inputs = menu.addMenu(label(titleOf(material, *node)));
            inputs->setToolTipsVisible(true);
            QAction* action = inputs->addAction(label(port.label), this,
                                                [this, input = InputId{node->id, port.name}] { addMask(input); });
            action->setObjectName(toQString("mask:" + node->id + '.' + port.name));
            action->setToolTip(tooltipText({}, catalogueText(port.help)));
        }
    }
    menu.addSeparator();
    menu.addAction(tr("&Not Wired Yet"), this, [this] { addMask({}); })->setObjectName("addLooseMask");
}

void MasksPanel::addMask(const std::optional<InputId>& driven) {
    std::string id;
    context_.tabs.front().edit(tr("Add Mask"), [&](Material& material) { id = addPaintedMask(material, driven); });
    if (!context_.tabs.front().material().node(id)) return;
    context_.tools.change([&](MaskTools::Settings& settings) {
        settings.mask = {id, "map"};
        settings.tool = MaskTools::Tool::Brush;
    });
    if (!driven) showMask(true);
}

void MasksPanel::showMask(bool shown) {
    const std::optional<MaskInput> mask = context_.tools.current();
    const Material& material = context_.tabs.front().material();
    const NodeDefinition* node = shown && mask ? definitionOf(material, *material.node(mask->input.node)) : nullptr;
    std::optional<Link> output;
    if (mask && node && !node->outputs.empty())
        output = Link{mask->input.node, node->output("paint") ? "paint" : node->outputs.front().name};
    context_.selection.previewOutput(output);
}

void MasksPanel::refresh() {
    const std::optional<MaskInput> current = context_.tools.current();
    QStringList names, listed;
    for (const MaskInput& input : context_.tools.masks()) names << readableName(input.name);
    for (int row = 0; row < list_->count(); ++row) listed << list_->itemText(row);
    if (names != listed) {
        list_->clear();
        list_->addItems(names);
    }
    list_->setCurrentIndex(current ? static_cast<int>(names.indexOf(readableName(current->name))) : -1);
    for (QAction* action : needMask_) action->setEnabled(current.has_value());
    const std::optional<Link>& previewed = context_.selection.previewedOutput();
    show_->setChecked(current && previewed && previewed->node == current->input.node);
    hint_->setText(tr(
        "A mask is painted on the model, and says where a highlight, a line or a shadow applies. Add one to begin."));
    hint_->setHidden(current.has_value());
}

} // namespace inkfrost
