#include "editor/ramp/RampPanel.h"

#include <QActionGroup>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>

#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/ramp/RampMenus.h"
#include "editor/ramp/RampStrip.h"
#include "editor/ramp/RampTransfer.h"
#include "editor/ramp/ToolOptions.h"
#include "editor/widgets/ColorPicker.h"
#include "editor/widgets/InlineEditor.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

QToolButton* labelledButton(QAction* action) {
    QToolButton* button = toolButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace

RampPanel::RampPanel(const RampContext& context, QWidget* parent)
    : QWidget(parent),
      cursor_(new RampCursor(context, this)),
      transfer_(new RampTransfer(*cursor_, this)),
      menus_(std::make_unique<RampMenus>(*cursor_, this)),
      names_(new QComboBox(this)),
      strip_(new RampStrip(*cursor_, this)),
      picker_(new ColorPicker(this)) {
    setObjectName("rampPanel");
    setAcceptDrops(true);
    setFocusProxy(strip_);
    setFocusPolicy(Qt::ClickFocus);

    QMenu *stops = menus_->stopsMenu(), *adjust = menus_->adjustMenu(), *rows = menus_->rowsMenu();
    QBoxLayout* topBar = makeTopBar(adjust, rows);
    auto* tools = new QVBoxLayout;
    tools->addLayout(makeToolBar());
    tools->addWidget(new ToolOptions(*cursor_, stops->actions(), this));
    addActions({stops->menuAction(), adjust->menuAction(), rows->menuAction()});

    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(6, 0, 6, 0);
    bottom->setSpacing(10);
    bottom->addLayout(tools, 11);
    bottom->addWidget(picker_, 9);
    tools->setSpacing(4);
    picker_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 4, 2, 6);
    layout->setSpacing(4);
    layout->addLayout(topBar);
    layout->addWidget(strip_, 1);
    layout->addLayout(bottom);

    strip_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(strip_, &QWidget::customContextMenuRequested, this, [=, this](QPoint point) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(stops->actions());
        menu->addSeparator();
        menu->addActions(adjust->actions());
        menu->addSeparator();
        menu->addMenu(rows);
        for (const char* name : {"copyRamp", "pasteRamp"}) menu->addAction(findChild<QAction*>(name));
        menu->popup(strip_->mapToGlobal(point));
    });
    connectPicker();
    connect(cursor_, &RampCursor::changed, this, &RampPanel::refresh);
    refresh();
}

// The children outlive `menus_`, which the actions' connections use.
RampPanel::~RampPanel() {
    setFocusProxy(nullptr);
    disconnect(cursor_, nullptr, nullptr, nullptr);
}

void RampPanel::importFile(const std::filesystem::path& file) {
    transfer_->importFile(file);
}

QBoxLayout* RampPanel::makeTopBar(QMenu* adjust, QMenu* rows) {
    names_->setObjectName("rampName");
    names_->setToolTip(tr("Which of this material's ramps to edit"));
    names_->setAccessibleName(tr("Ramp"));
    names_->setPlaceholderText(tr("No ramp"));
    names_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    names_->setMinimumContentsLength(6);
    connect(names_, &QComboBox::textActivated, this,
            [this](const QString& name) { cursor_->selectRamp(name.toStdString()); });
    QMenu* names = menus_->namesMenu([this] {
        auto* box = new InlineEditor(this, names_->geometry(), names_->currentText(),
                                     [this](const QString& name) { menus_->renameTo(name); });
        box->bindTo(cursor_->context().tabs.front());
    });
    names->addSeparator();
    menus_->add(names,
                {"copyRamp", "copy", tr("&Copy Ramp"), tr("For another material, or as a picture for another program"),
                 QKeySequence::Copy},
                [this] { transfer_->copy(); });
    const auto always = [] { return true; };
    menus_->add(
        names,
        {"pasteRamp", "paste", tr("&Paste Ramp"), tr("A ramp, a picture, a file or a list of hex colours"),
         QKeySequence::Paste},
        [this] {
            if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) transfer_->importData(*data);
        },
        always);
    menus_->add(names, {"shelveRamp", "star", tr("Add to &Shelf…"), tr("Keep this ramp for use in any material")},
                [this] { transfer_->askToShelve(); });

    QAction* shelf = menus_->add(
        nullptr, {"rampShelf", "ramp", tr("S&helf…"), tr("Ready-made ramps, and your own"), Qt::Key_L},
        [this] { transfer_->showShelf(); }, always);
    QAction* importing = menus_->add(
        nullptr,
        {"importRamp", "import", tr("&Import Ramp…"),
         tr("From an image strip, a hex list, or a GIMP, Krita or Adobe gradient or palette")},
        [this] { transfer_->askToImport(); }, always);
    QAction* exporting = menus_->add(
        nullptr, {"exportRamp", "export", tr("&Export Ramp…"), tr("As a PNG strip, a gradient or a palette")},
        [this] { transfer_->askToExport(); });
    addActions({shelf, importing, exporting, names->menuAction()});

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 0, 4, 0);
    bar->setSpacing(2);
    bar->addWidget(names_, 1);
    QToolButton* more = labelledButton(names->menuAction());
    more->setToolButtonStyle(Qt::ToolButtonIconOnly);
    bar->addWidget(more);
    for (QAction* action : {shelf, adjust->menuAction(), rows->menuAction()}) bar->addWidget(labelledButton(action));
    for (QAction* action : {importing, exporting}) bar->addWidget(toolButton(action));
    return bar;
}

QBoxLayout* RampPanel::makeToolBar() {
    using Tool = RampTools::Tool;
    const std::vector<std::pair<Tool, PanelAction>> tools{
        {Tool::Stops, {"rampToolStops", "stops", tr("S&tops"), tr("Add, move and colour stops"), Qt::Key_V}},
        {Tool::Brush,
         {"rampToolBrush", "brush", tr("&Brush"), tr("Paint over the stops, here or on the model"), Qt::Key_B}},
        {Tool::Eraser, {"rampToolEraser", "eraser", tr("&Eraser"), tr("Rub paint off, back to the stops"), Qt::Key_E}},
        {Tool::Smudge,
         {"rampToolSmudge", "smudge", tr("&Smudge"), tr("Drag colour along, to soften an edge"), Qt::Key_S}},
        {Tool::Fill, {"rampToolFill", "fill", tr("&Fill"), tr("Recolour a whole band"), Qt::Key_G}},
        {Tool::Eyedropper,
         {"rampToolEyedropper", "eyedropper", tr("Eye&dropper"), tr("Take the ramp's colour for the brush"),
          Qt::Key_I}},
        {Tool::Edges,
         {"rampToolEdges", "edges", tr("Band Ed&ges"),
          tr("Drag the edge between two bands, whether stops or paint make it"), Qt::Key_W}}};
    QMenu* menu = menus_->newMenu("rampToolsMenu", "brush", tr("&Tools"), tr("What dragging on the strip does"));
    addAction(menu->menuAction());
    auto* bar = new QHBoxLayout;
    bar->setSpacing(0);
    auto* group = new QActionGroup(this);
    for (const auto& [tool, description] : tools) {
        QAction* action = group->addAction(menus_->add(menu, description, [this, chosen = tool] {
            cursor_->changeSettings([chosen](RampTools::Settings& settings) { settings.tool = chosen; });
        }));
        action->setCheckable(true);
        const auto follow = [this, action, own = tool] { action->setChecked(cursor_->settings().tool == own); };
        connect(cursor_, &RampCursor::changed, action, follow);
        follow();
        bar->addWidget(toolButton(action));
    }

    const auto scaleBrush = [this](float factor) {
        cursor_->changeSettings([factor](RampTools::Settings& settings) {
            settings.size = std::clamp(settings.size * factor, 0.002F, 1.F);
        });
    };
    menu->addSeparator();
    menus_->add(menu, {"smallerBrush", {}, tr("S&maller Brush"), tr("Narrow the brush by a step"), Qt::Key_BracketLeft},
                [=] { scaleBrush(0.8F); });
    menus_->add(menu, {"largerBrush", {}, tr("&Larger Brush"), tr("Widen the brush by a step"), Qt::Key_BracketRight},
                [=] { scaleBrush(1.25F); });
    menu->addSeparator();
    QAction* in = menus_->add(menu,
                              {"zoomRampIn", "zoom-in", tr("Zoom &In"),
                               tr("Or scroll over the strip. Drag with the middle button to pan"), Qt::Key_Plus},
                              [this] { strip_->zoomBy(2); });
    in->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    menus_->add(menu, {"zoomRampOut", "zoom-out", tr("Zoom &Out"), tr("Show more of the ramp"), Qt::Key_Minus},
                [this] { strip_->zoomBy(0.5F); });
    QAction* fit = menus_->add(menu, {"zoomRampToFit", "frame", tr("Show &All"), tr("Show the whole ramp"), Qt::Key_F},
                               [this] { strip_->zoomToFit(); });
    bar->addStretch();
    for (QAction* action : {in, fit}) bar->addWidget(toolButton(action));
    return bar;
}

void RampPanel::connectPicker() {
    picker_->setRemembersColors(false);
    // The brush's colour is not in the history, so a cancelled pick has to be put back from here.
    const auto apply = [this] {
        const Color color = picker_->color();
        if (editsStops(cursor_->settings().tool))
            cursor_->previewStop([color](RampStop& stop) { stop.color = color; });
        else
            cursor_->changeSettings([color](RampTools::Settings& settings) { settings.color = color; });
    };
    connect(picker_, &ColorPicker::editingBegan, this,
            [this] { cursor_->begin(tr("Colour Stop"), [this] { picker_->finish(); }); });
    connect(picker_, &ColorPicker::colorChanged, this, apply);
    connect(picker_, &ColorPicker::editingCancelled, this, [this, apply] {
        apply();
        cursor_->cancel();
    });
    connect(picker_, &ColorPicker::editingFinished, this, [this] {
        if (editsStops(cursor_->settings().tool)) picker_->remember(picker_->color());
        cursor_->commit();
    });
    // A brush colour is recent once it has been painted with, here or on the model.
    connect(&cursor_->context().tabs, &Tabs::materialChanged, this, [this](const Material& before) {
        const RampTools::Settings& settings = cursor_->settings();
        const Document& document = cursor_->context().tabs.front();
        const bool paints = settings.tool == RampTools::Tool::Brush || settings.tool == RampTools::Tool::Fill;
        if (paints && document.isPreviewing() && before.ramps != document.material().ramps)
            picker_->remember(settings.color);
    });
    connect(strip_, &RampStrip::colorWanted, this, [this] {
        auto* hex = picker_->findChild<QLineEdit*>();
        hex->setFocus();
        hex->selectAll();
    });
    connect(picker_->findChild<QLineEdit*>(), &QLineEdit::returnPressed, strip_, qOverload<>(&QWidget::setFocus));
}

void RampPanel::refresh() {
    const Document& document = cursor_->context().tabs.front();
    QStringList names, shown;
    for (const auto& [name, unused] : document.material().ramps) names << toQString(name);
    for (int index = 0; index < names_->count(); ++index) shown << names_->itemText(index);
    if (names != shown) {
        names_->clear();
        names_->addItems(names);
    }
    names_->setCurrentIndex(static_cast<int>(names.indexOf(toQString(cursor_->settings().ramp))));
    names_->setEnabled(!names.isEmpty());

    const bool forStop = editsStops(cursor_->settings().tool);
    const RampStop* stop = cursor_->stop();
    picker_->setEnabled(forStop ? stop != nullptr : cursor_->row() != nullptr);
    // Shaders ignore a ramp's opacity, so it is offered only where an imported gradient brought some.
    const auto seeThrough = [](const RampStop& each) { return each.color.a < 255; };
    if (!document.isPreviewing())
        picker_->setAlphaEnabled(forStop && stop && std::ranges::any_of(cursor_->row()->stops, seeThrough));
    picker_->setColor(forStop && stop ? stop->color : cursor_->settings().color);
}

void RampPanel::dragEnterEvent(QDragEnterEvent* event) {
    if (RampTransfer::canImport(*event->mimeData())) event->acceptProposedAction();
}

void RampPanel::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    transfer_->importData(*event->mimeData());
}

} // namespace inkfrost
