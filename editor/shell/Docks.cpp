#include "editor/shell/Docks.h"

#include <QAction>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <algorithm>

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
constexpr int kLayoutVersion = 2;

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
    reset();
    window_.restoreState(settings.value(kLayoutKey).toByteArray(), kLayoutVersion);
    updateTitleBars();
}

void Docks::remember() const {
    QSettings settings;
    settings.setValue(kGeometryKey, window_.saveGeometry());
    settings.setValue(kLayoutKey, window_.saveState(kLayoutVersion));
}

void Docks::reset() {
    using enum Panel;
    for (QDockWidget* each : docks_) {
        each->setFloating(false);
        window_.removeDockWidget(each);
    }
    window_.addDockWidget(Qt::LeftDockWidgetArea, dock(Library));
    window_.tabifyDockWidget(dock(Library), dock(Models));
    window_.addDockWidget(Qt::RightDockWidgetArea, dock(Parameters));
    window_.tabifyDockWidget(dock(Parameters), dock(Stage));
    window_.tabifyDockWidget(dock(Stage), dock(Slots));
    window_.tabifyDockWidget(dock(Slots), dock(Pose));
    window_.addDockWidget(Qt::BottomDockWidgetArea, dock(Graph));
    window_.splitDockWidget(dock(Graph), dock(Ramp), Qt::Horizontal);
    window_.tabifyDockWidget(dock(Ramp), dock(Masks));
    window_.tabifyDockWidget(dock(Masks), dock(Weather));
    window_.tabifyDockWidget(dock(Weather), dock(Reference));
    for (QDockWidget* each : docks_) each->show();
    reveal(Library);
    reveal(Parameters);
    reveal(Ramp);
    updateTitleBars();

    const int width = window_.width();
    const int ramp = std::clamp(width * 38 / 100, 480, 720);
    window_.resizeDocks({dock(Library), dock(Parameters)},
                        {std::clamp(width * 17 / 100, 220, 330), std::clamp(width * 21 / 100, 290, 360)},
                        Qt::Horizontal);
    window_.resizeDocks({dock(Graph), dock(Ramp)}, {width - ramp, ramp}, Qt::Horizontal);
    window_.resizeDocks({dock(Graph)}, {window_.height() * 37 / 100}, Qt::Vertical);
}

} // namespace inkfrost
