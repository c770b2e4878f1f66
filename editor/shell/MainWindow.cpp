#include "editor/shell/MainWindow.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

#include "editor/io/Conversions.h"
#include "editor/io/Presets.h"
#include "editor/io/UserFolders.h"
#include "editor/library/Thumbnails.h"
#include "editor/shell/Docks.h"
#include "editor/shell/ExportDialog.h"
#include "editor/shell/MaterialTabs.h"
#include "editor/shell/Menus.h"
#include "editor/shell/Prompts.h"
#include "editor/shell/Starters.h"
#include "editor/shell/StatusBar.h"
#include "editor/shell/TextureBanner.h"
#include "editor/stage/WeatherPanel.h"
#include "editor/viewport/Viewport.h"
#include "editor/viewport/ViewportPanel.h"
#include "editor/widgets/Theme.h"
#include "renderer/material/Edits.h"

namespace inkfrost {
namespace {

Material showcase(const std::shared_ptr<const Catalogue>& nodes) {
    try {
        return loadMaterial(presetFolder() / "toon" / "cel.json", nodes);
    } catch (const Error&) {
        Material material = starterMaterial();
        material.catalogue = nodes;
        return material;
    }
}

std::filesystem::path recoveryFolder() {
    return userFolder(QStandardPaths::AppLocalDataLocation) / "recovery";
}

std::vector<std::filesystem::path> droppedFiles(const QDropEvent& event) {
    std::vector<std::filesystem::path> files;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile()) files.push_back(toPath(url.toLocalFile()));
    return files;
}

/// Thumbnails would take the driver and the cores from the first frame. That may never come, so they do not wait long.
void drawViewportFirst(const Viewport& viewport, Thumbnails& thumbnails) {
    constexpr int kLongestHoldMs = 1500;
    thumbnails.holdRendering(true);
    auto* hold = new QObject(&thumbnails);
    const auto release = [&thumbnails, hold] {
        thumbnails.holdRendering(false);
        hold->deleteLater();
    };
    QObject::connect(&viewport, &Viewport::frameSwapped, hold, [&viewport, release] {
        if (viewport.isCurrent()) release();
    });
    QTimer::singleShot(kLongestHoldMs, hold, release);
}

} // namespace

MainWindow::MainWindow(const std::shared_ptr<const Catalogue>& nodes, Mesh figure)
    : workspace_(showcase(nodes), std::move(figure)),
      recovery_(workspace_, recoveryFolder()),
      saver_(workspace_, this),
      opener_(workspace_, saver_, this) {
    setAcceptDrops(true);
    connect(
        &workspace_.messages, &Messages::failure, this, [this](const QString& message) { showFailure(this, message); },
        Qt::QueuedConnection);
    setStatusBar(new StatusBar(workspace_.model, workspace_.stage, workspace_.stageFile, workspace_.loader,
                               workspace_.messages));
    buildCentre();
    docks_ = std::make_unique<Docks>(workspace_, *this);
    buildMenus(*this);
    addExportButton();
    docks_->restore();
    drawViewportFirst(*viewportPanel_->findChild<Viewport*>(), *findChild<Thumbnails*>());

    connect(&opener_, &Opener::rampWanted, docks_.get(), &Docks::importRamp);
    connect(docks_.get(), &Docks::variantWanted, &opener_, &Opener::openVariantOf);
    connect(docks_.get(), &Docks::modelFilesWanted, &opener_, &Opener::askForModelsToAdd);
    connect(&workspace_.tabs, &Tabs::changed, this, &MainWindow::showTitle);
    showTitle();
    viewportPanel_->setFocus();
}

// The panels use the workspace, and as children they would otherwise outlive it.
MainWindow::~MainWindow() {
    workspace_.history.finishEdit();
    docks_.reset();
    // Not every child: the window's own layout still needs its tab bars.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    qDeleteAll(QList<QWidget*>{centralWidget(), statusBar(), menuWidget()});
}

MainWindow& MainWindow::create(const std::shared_ptr<const Catalogue>& nodes, Mesh figure) {
    auto* window = new MainWindow(nodes, std::move(figure));
    window->setAttribute(Qt::WA_DeleteOnClose);
    return *window;
}

void MainWindow::buildCentre() {
    auto* tabs = new MaterialTabs(workspace_.tabs, workspace_.slots);
    // Not from inside the tab's own button, which closing deletes.
    connect(tabs, &MaterialTabs::closeWanted, this, [this](Document* document) {
        QTimer::singleShot(0, document, [this, document] { saver_.closeDocument(document); });
    });
    QToolButton* plus = toolButton("add", tr("New material"));
    plus->setObjectName("newTab");
    connect(plus, &QToolButton::clicked, this, [this] { workspace_.tabs.add(starterMaterial()); });
    auto* tabRow = new QHBoxLayout;
    tabRow->addWidget(tabs);
    tabRow->addWidget(plus);
    tabRow->addStretch(1);

    auto* centre = new QWidget;
    Workspace& w = workspace_;
    auto* view = new ViewportPanel({w.tabs, w.selection, w.stage, w.model, w.slots, w.scene, w.images, w.rampTools,
                                    w.maskTools, w.messages, w.stageTools, w.placed});
    connect(view, &ViewportPanel::modelWanted, &opener_, &Opener::openModel);
    connect(view, &ViewportPanel::modelFileWanted, &opener_, [this] { opener_.askFor(FileKind::Model); });
    connect(view, &ViewportPanel::capsCounted, this, [this](std::size_t count) {
        if (auto* weather = findChild<WeatherPanel*>()) weather->showCapTriangles(count);
    });
    viewportPanel_ = view;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(tabRow);
    column->addWidget(new TextureBanner(w.tabs, w.images, centre));
    column->addWidget(viewportPanel_, 1);
    setCentralWidget(centre);
}

void MainWindow::addExportButton() {
    QToolButton* button = toolButton(findChild<QAction*>("export"));
    button->setObjectName("exportButton");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* toolbar = viewportPanel_->findChild<QToolBar*>();
    toolbar->addSeparator();
    toolbar->addWidget(button);
}

void MainWindow::resume() {
    if (!reopenFiles(opener_))
        static_cast<QVBoxLayout*>(centralWidget()->layout())->insertWidget(1, starterBanner(opener_, centralWidget()));
}

void MainWindow::showExportDialog() {
    auto* dialog = findChild<ExportDialog*>();
    (dialog ? dialog : new ExportDialog(workspace_.tabs, workspace_.scene, workspace_.messages, exportTargets(), this))
        ->open();
}

void MainWindow::showTitle() {
    const Document& document = workspace_.tabs.front();
    const QString name = document.file().empty() ? document.title() : pathText(document.file().filename());
    setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*] — Inkfrost");
    setWindowModified(document.isModified());
}

bool MainWindow::offerRecovery() {
    const std::vector<AbandonedWork> found = Recovery::findAbandoned(recoveryFolder());
    MainWindow* target = this;
    for (const AbandonedWork& work : found) {
        const QString answer = ask(this, tr("Recover your unsaved work?"),
                                   tr("Inkfrost did not close properly. This was unsaved on %1:\n\n%2")
                                       .arg(work.time.toString("yyyy-MM-dd, HH:mm"), bulleted(work.titles)),
                                   {{"recover", tr("&Recover")},
                                    {"discard", tr("&Discard"), QMessageBox::DestructiveRole},
                                    {"later", tr("&Later"), QMessageBox::RejectRole}},
                                   tr("Recover Work"));
        if (answer == "discard") work.discard();
        if (answer != "recover") continue;
        try {
            MainWindow& window = target ? *target : create(workspace_.tabs.catalogue());
            window.show();
            window.recovery_.restore(work);
            target = nullptr;
        } catch (const Error& error) {
            Q_EMIT workspace_.messages.failure(toQString(error.what()));
        }
    }
    return !found.empty();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(saver_.mayClose());
    if (!event->isAccepted()) return;
    docks_->remember();
    rememberOpenFiles(workspace_);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (droppedFiles(*event).empty()) return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // A dialog shown from here would hold up the program that the files came from.
    QTimer::singleShot(0, this, [this, files = droppedFiles(*event)] { opener_.drop(files); });
}

} // namespace inkfrost
