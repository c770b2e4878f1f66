#include "editor/shell/Docks.h"

#include <QAction>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <algorithm>
#include <map>

#include "editor/document/Workspace.h"
#include "editor/graph/GraphPanel.h"
#include "editor/graph/ParametersPanel.h"
#include "editor/library/LibraryPanel.h"
#include "editor/masks/MasksPanel.h"
#include "editor/ramp/RampPanel.h"
#include "editor/ramp/ReferencePanel.h"
#include "editor/stage/ModelsPanel.h"
#include "editor/stage/PosePanel.h"
#include "editor/stage/SlotsPanel.h"
#include "editor/stage/StagePanel.h"
#include "editor/stage/WeatherPanel.h"

namespace inkfrost {
namespace {

constexpr auto kGeometryKey = "window/geometry";
constexpr auto kLayoutKey = "window/layout";
constexpr auto kTaskKey = "window/task";
constexpr int kLayoutVersion = 2;
/// On a lower screen, all the panels at once leave the viewport too small.
constexpr int kRoomyHeight = 850;

QWidget* noTitleBar(QWidget* parent) {
    auto* bar = new QWidget(parent);
    // Without a layout its size hint would be negative.
    (new QHBoxLayout(bar))->setContentsMargins({});
    return bar;
}

} // namespace

Docks::Docks(Workspace& workspace, QMainWindow& window)
    : window_(window), rearrange_(new QAction(tr("Re&arrange Panels"), this)) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    rearrange_->setObjectName("rearrangePanels");
    rearrange_->setCheckable(true);
    rearrange_->setToolTip(tr("Give every panel a title bar, to drag it by"));
    connect(rearrange_, &QAction::toggled, this, &Docks::updateTitleBars);

    Workspace& w = workspace;
    const GraphContext graph{w.tabs, w.selection, w.images, w.rampTools, w.messages};
    const RampContext ramp{w.tabs, w.selection, w.rampTools, w.messages};
    auto* library = new LibraryPanel(w.tabs, w.messages);
    connect(library, &LibraryPanel::openWanted, &w.loader, &Loader::openMaterial);
    connect(library, &LibraryPanel::variantWanted, this, &Docks::variantWanted);
    auto* parameters = new ParametersPanel(graph);
    connect(parameters, &ParametersPanel::openWanted, &w.loader, &Loader::openMaterial);
    auto* nodes = new GraphPanel(graph);
    connect(nodes, &GraphPanel::openWanted, &w.loader, &Loader::openMaterial);
    connect(library, &LibraryPanel::groupWanted, nodes, &GraphPanel::addGroup);

    // In the order of Panel.
    add("libraryDock", tr("Library"), library);
    add("parametersDock", tr("Parameters"), parameters);
    add("stageDock", tr("Stage"), new StagePanel(w.stage, w.model));
    add("slotsDock", tr("Slots"), new SlotsPanel(w.slots, w.model, w.tabs));
    add("graphDock", tr("Nodes"), nodes);
    add("rampDock", tr("Ramp"), new RampPanel(ramp));
    add("referenceDock", tr("Reference"), new ReferencePanel(ramp));
    add("poseDock", tr("Pose"), new PosePanel(w.stage, w.model));
    add("masksDock", tr("Masks"), new MasksPanel({w.tabs, w.selection, w.scene, w.maskTools, w.messages}));
    auto* models = new ModelsPanel({w.stage, w.model, w.placed, w.stageTools, w.tabs});
    connect(models, &ModelsPanel::filesWanted, this, &Docks::modelFilesWanted);
    connect(models, &ModelsPanel::openWanted, &w.loader, &Loader::openMaterial);
    connect(&w.placed, &PlacedModels::progressed, this, [this](float share) {
        if (share == 0) reveal(Panel::Models);
    });
    add("modelsDock", tr("Models"), models);
    add("weatherDock", tr("Weather"), new WeatherPanel(w.stage, w.model, w.stageTools));
}

void Docks::add(const QString& name, const QString& title, QWidget* panel) {
    auto* added = new QDockWidget(title, &window_);
    added->setObjectName(name);
    added->setWidget(panel);
    added->toggleViewAction()->setObjectName(name + "Shown");
    added->toggleViewAction()->setToolTip(tr("Show or hide the %1 panel").arg(title));
    connect(added, &QDockWidget::visibilityChanged, this, &Docks::updateTitleBars, Qt::QueuedConnection);
    connect(added, &QDockWidget::dockLocationChanged, this, &Docks::updateTitleBars, Qt::QueuedConnection);
    docks_.push_back(added);
}

void Docks::importRamp(const std::filesystem::path& file) const {
    reveal(Panel::Ramp);
    static_cast<RampPanel*>(dock(Panel::Ramp)->widget())->importFile(file);
}

void Docks::reveal(Panel panel) const {
    dock(panel)->show();
    dock(panel)->raise();
}

// A tab already names its panel, and a small screen has no room to say so twice.
void Docks::updateTitleBars() {
    for (QDockWidget* each : docks_) {
        const bool tabbed = !each->isFloating() && std::ranges::any_of(window_.tabifiedDockWidgets(each),
                                                                       [](auto* other) { return !other->isHidden(); });
        const bool bare = tabbed && !rearrange_->isChecked();
        if (bare == (each->titleBarWidget() != nullptr)) continue;
        const std::unique_ptr<QWidget> old(each->titleBarWidget());
        each->setTitleBarWidget(bare ? noTitleBar(each) : nullptr);
    }
}

void Docks::restore() {
    const QSettings settings;
    if (!window_.restoreGeometry(settings.value(kGeometryKey).toByteArray())) {
        const QRect screen = window_.screen()->availableGeometry();
        QRect place({}, screen.size().boundedTo({1920, 1080}));
        place.moveCenter(screen.center());
        window_.setGeometry(place);
        if (place.width() == screen.width()) window_.setWindowState(Qt::WindowMaximized);
    }
    const Layout usual = window_.height() < kRoomyHeight ? Layout::Look : Layout::Everything;
    arrange(static_cast<Layout>(
        std::clamp(settings.value(kTaskKey, static_cast<int>(usual)).toInt(), 0, static_cast<int>(Layout::Stage))));
    window_.restoreState(settings.value(kLayoutKey).toByteArray(), kLayoutVersion);
    updateTitleBars();
}

void Docks::remember() const {
    QSettings settings;
    settings.setValue(kGeometryKey, window_.saveGeometry());
    settings.setValue(kLayoutKey, unfilled_.isEmpty() ? window_.saveState(kLayoutVersion) : unfilled_);
    settings.setValue(kTaskKey, static_cast<int>(layout_));
}

void Docks::place(Qt::DockWidgetArea area, const std::vector<Panel>& panels, Qt::Orientation beside) {
    window_.addDockWidget(area, dock(panels.front()), beside);
    for (std::size_t i = 1; i < panels.size(); ++i) window_.tabifyDockWidget(dock(panels[i - 1]), dock(panels[i]));
}

void Docks::arrange(Layout layout) {
    using enum Panel;
    stopFilling();
    layout_ = layout;
    for (QDockWidget* each : docks_) {
        each->setFloating(false);
        window_.removeDockWidget(each);
    }
    // Those that a task leaves out have their places too, for when the Window menu shows them.
    const bool tall = layout == Layout::Paint || layout == Layout::Stage;
    std::vector<Panel> right{Parameters, Stage, Slots, Pose}, beside{Ramp, Masks, Weather, Reference};
    if (tall) {
        right.insert(right.begin(), beside.begin() + 1, beside.end());
        beside = {Ramp};
    }
    place(Qt::LeftDockWidgetArea, {Library, Models});
    place(Qt::RightDockWidgetArea, right);
    place(layout == Layout::Nodes ? Qt::LeftDockWidgetArea : Qt::BottomDockWidgetArea, {Graph}, Qt::Horizontal);
    place(Qt::BottomDockWidgetArea, beside, Qt::Horizontal);
    const bool whole = layout == Layout::Everything;
    window_.setCorner(Qt::BottomLeftCorner, whole ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea);
    window_.setCorner(Qt::BottomRightCorner, whole ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea);

    // The last of a group of tabs is in front.
    const std::map<Layout, std::vector<Panel>> shown{
        {Layout::Everything, {Models, Library, Stage, Slots, Pose, Parameters, Graph, Masks, Weather, Reference, Ramp}},
        {Layout::Look, {Library, Stage, Slots, Pose, Parameters}},
        {Layout::Paint, {Reference, Parameters, Masks, Ramp}},
        {Layout::Nodes, {Graph}},
        {Layout::Stage, {Models, Stage, Slots, Weather}}};
    for (const Panel panel : shown.at(layout)) dock(panel)->show();
    for (const Panel panel : shown.at(layout)) dock(panel)->raise();
    updateTitleBars();

    const int width = window_.width(), height = window_.height();
    const int ramp = std::clamp(width * 38 / 100, 480, 720);
    const Panel left = layout == Layout::Stage ? Models : Library;
    const Panel front = layout == Layout::Stage ? Weather : layout == Layout::Paint ? Masks : Parameters;
    window_.resizeDocks({dock(left), dock(front)},
                        {std::clamp(width * 17 / 100, 220, 330), std::clamp(width * 21 / 100, 290, 360)},
                        Qt::Horizontal);
    if (whole) window_.resizeDocks({dock(Graph), dock(Ramp)}, {width - ramp, ramp}, Qt::Horizontal);
    if (layout == Layout::Nodes)
        window_.resizeDocks({dock(Graph)}, {width * 62 / 100}, Qt::Horizontal);
    else
        window_.resizeDocks({dock(whole ? Graph : Ramp)}, {height * (whole ? 37 : 28) / 100}, Qt::Vertical);
    Q_EMIT arranged();
}

void Docks::toggleFilling(QPoint globalPosition) {
    if (!unfilled_.isEmpty()) return stopFilling();
    const QWidget* under = window_.childAt(window_.mapFromGlobal(globalPosition));
    unfilled_ = window_.saveState(kLayoutVersion);
    for (QDockWidget* each : docks_) {
        if (each == under || each->isAncestorOf(under))
            window_.centralWidget()->hide();
        else if (!each->isFloating())
            each->hide();
    }
}

void Docks::stopFilling() {
    if (unfilled_.isEmpty()) return;
    window_.centralWidget()->show();
    window_.restoreState(std::exchange(unfilled_, {}), kLayoutVersion);
}

} // namespace inkfrost
