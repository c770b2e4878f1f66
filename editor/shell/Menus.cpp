#include "editor/shell/Menus.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <algorithm>

#include <QActionGroup>
#include <QHBoxLayout>
#include <QToolButton>
#include "editor/io/Conversions.h"
#include "editor/io/Language.h"
#include "editor/shell/CommandSearch.h"
#include "editor/shell/Docks.h"
#include "editor/shell/HelpDialogs.h"
#include "editor/shell/MainWindow.h"
#include "editor/shell/RecentFiles.h"
#include "editor/shell/Starters.h"
#include "editor/viewport/ViewportPanel.h"
#include "editor/widgets/Theme.h"
#include "renderer/material/Edits.h"

namespace inkfrost {
namespace {

struct MenuCommand {
    /// The action's object name.
    QString name;
    QString text, help;
    QKeySequence shortcut;
    QString iconName;
};

QAction* addCommand(QMenu* menu, const MenuCommand& command, const std::function<void()>& run) {
    QAction* action = menu->addAction(command.text);
    action->setObjectName(command.name);
    action->setToolTip(command.help);
    action->setShortcut(command.shortcut);
    if (!command.iconName.isEmpty()) action->setIcon(icon(command.iconName));
    QObject::connect(action, &QAction::triggered, menu, run);
    return action;
}

class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
public:
    static QMenu* add(MainWindow& window, const QString& title);
    static void addOpening(QMenu* menu, MainWindow& window);
    static void addRecent(QMenu* menu, MainWindow& window, Recent list);
    static void addSaving(QMenu* menu, MainWindow& window);
    static void addClosing(QMenu* menu, MainWindow& window);
    static void addHistory(QMenu* menu, History* history);
    static void addPanels(QMenu* menu, MainWindow& window, std::initializer_list<Docks::Panel> panels);
    static void addWindow(QMenu* menu, MainWindow& window);
    static void addLayouts(QMenu* menu, MainWindow& window);
    static void addLanguages(QMenu* menu, MainWindow& window);
    static void addHelp(QMenu* menu, MainWindow& window);
};

QMenu* Menus::add(MainWindow& window, const QString& title) {
    QMenu* menu = window.menuBar()->addMenu(title);
    menu->setToolTipsVisible(true);
    return menu;
}

void Menus::addOpening(QMenu* menu, MainWindow& window) {
    addCommand(menu,
               {"newMaterial", tr("&New Material"), tr("Start a material in a new tab"), QKeySequence::New, "new"},
               [&window] { window.workspace().tabs.add(starterMaterial()); });
    addCommand(
        menu,
        {"newVariant", tr("New Var&iant"),
         tr("Start a material that follows the one in front, and holds only its own values"), tr("Ctrl+Alt+N"), "link"},
        [&window] { window.opener().openVariantOfFront(); });
    QMenu* starters = menu->addMenu(tr("Start &From"));
    starters->addActions(starterActions(window.opener(), starters));
    addCommand(menu, {"newWindow", tr("New &Window"), tr("Work on another model, side by side"), tr("Ctrl+Shift+N")},
               [&window] { MainWindow::create(window.workspace().tabs.catalogue()).show(); });
    menu->addSeparator();
    addCommand(menu,
               {"open", tr("&Open…"), tr("Open a material, stage, model, texture or ramp"), QKeySequence::Open, "open"},
               [&window] { window.opener().askForAnything(); });
    addRecent(menu->addMenu(tr("Open &Recent")), window, Recent::Files);
    addCommand(
        menu, {"openModel", tr("Open &Model…"), tr("Show the material on your own model"), tr("Ctrl+Shift+O"), "model"},
        [&window] { window.opener().askFor(FileKind::Model); });
    addCommand(menu, {"openTexture", tr("Open &Texture…"), tr("Give the material a colour texture"), {}, "image"},
               [&window] { window.opener().askFor(FileKind::Texture); });
    addCommand(menu, {"openStage", tr("Open Sta&ge…"), tr("Open a model with its slots' materials, lights and camera")},
               [&window] { window.opener().askFor(FileKind::Stage); });
}

void Menus::addRecent(QMenu* menu, MainWindow& window, Recent list) {
    menu->setObjectName(list == Recent::Files ? "recentMenu" : "recentModelsMenu");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &window, list] {
        menu->clear();
        const auto files = recentFiles(list);
        for (const auto& file : files) {
            const QString folder = menu->fontMetrics().elidedText(pathText(file.parent_path()), Qt::ElideMiddle, 320);
            QString text = pathText(file.filename()) + '\t' + folder;
            const QString name = "recentFile" + QString::number(menu->actions().size());
            addCommand(menu, {name, text.replace('&', "&&")}, [&window, file] { window.opener().open(file); });
        }
        menu->addSeparator();
        addCommand(menu, {"clearRecent", tr("&Clear List")}, [list] {
            clearRecentFiles(list);
        })->setEnabled(!files.empty());
    });
}

void Menus::addSaving(QMenu* menu, MainWindow& window) {
    Saver* saver = &window.saver();
    const Workspace* workspace = &window.workspace();
    addCommand(menu, {"save", tr("&Save Material"), tr("Save the material in front"), QKeySequence::Save, "save"},
               [=] { saver->save(&workspace->tabs.front()); });
    addCommand(menu, {"saveAs", tr("Save Material &As…"), tr("Save it under another name"), tr("Ctrl+Shift+S")},
               [=] { saver->saveAs(&workspace->tabs.front()); });
    addCommand(menu,
               {"saveStage", tr("Sa&ve Stage"), tr("Save the model, its slots' materials, the lights and the camera"),
                tr("Ctrl+Alt+S")},
               [=] { saver->saveStage(); });
    addCommand(menu, {"saveStageAs", tr("Sav&e Stage As…"), tr("Save the stage under another name")},
               [=] { saver->saveStageAs(); });
    addCommand(menu, {"saveAll", tr("Save A&ll"), tr("Save every material that has changed, and the stage")},
               [=] { saver->saveAll(); });
    menu->addSeparator();
    addCommand(menu,
               {"export", tr("E&xport…"), tr("Take the material to a game engine, or bundle it with its textures"),
                tr("Ctrl+E"), "export"},
               [&window] { window.showExportDialog(); })
        ->setIconText(tr("Export"));
    addCommand(
        menu, {"exportJson", tr("Export Material &JSON…"), tr("Write a copy of the material, and go on with this one")},
        [=] { saver->exportJson(); });
}

void Menus::addClosing(QMenu* menu, MainWindow& window) {
    addCommand(menu, {"closeMaterial", tr("&Close Material"), tr("Close the tab in front"), tr("Ctrl+W")},
               [&window] { window.saver().closeDocument(&window.workspace().tabs.front()); });
    addCommand(menu, {"closeWindow", tr("Close Win&dow"), tr("Close this window"), tr("Ctrl+Shift+W")},
               [&window] { window.close(); });
    addCommand(menu, {"quit", tr("&Quit"), tr("Close every window"), tr("Ctrl+Q")}, QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);
}

void Menus::addHistory(QMenu* menu, History* history) {
    // In the middle of a drag, the drag would go on from a state that it did not start in.
    const auto handsFree = [] { return QApplication::mouseButtons() == Qt::NoButton; };
    QAction* undo = addCommand(
        menu, {"undo", {}, tr("Take back the last change, wherever it was made"), QKeySequence::Undo, "undo"}, [=] {
            if (handsFree()) history->undo();
        });
    QAction* redo = addCommand(menu, {"redo", {}, tr("Make the change again"), {}, "redo"}, [=] {
        if (handsFree()) history->redo();
    });
    // Their short names, which stay as their texts follow the history.
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    const auto refresh = [=] {
        undo->setEnabled(history->canUndo());
        redo->setEnabled(history->canRedo());
        undo->setText(tr("&Undo %1").arg(history->undoText().replace('&', "&&")).trimmed());
        redo->setText(tr("&Redo %1").arg(history->redoText().replace('&', "&&")).trimmed());
    };
    QObject::connect(history, &History::changed, menu, refresh);
    refresh();
}

void Menus::addPanels(QMenu* menu, MainWindow& window, std::initializer_list<Docks::Panel> panels) {
    for (const Docks::Panel panel : panels) {
        menu->addSeparator();
        menu->addActions(window.docks().dock(panel)->widget()->actions());
    }
}

void Menus::addWindow(QMenu* menu, MainWindow& window) {
    const auto turn = [workspace = &window.workspace()](int steps) {
        const auto& tabs = workspace->tabs.all();
        const auto index = std::ranges::find(tabs, &workspace->tabs.front()) - tabs.begin();
        workspace->tabs.show(*tabs[(index + steps + std::ssize(tabs)) % std::ssize(tabs)]);
    };
    addCommand(menu, {"nextTab", tr("&Next Material"), tr("Bring the next tab to the front"), tr("Ctrl+Tab")},
               [=] { turn(1); });
    addCommand(menu,
               {"previousTab", tr("&Previous Material"), tr("Bring the previous tab to the front"),
                QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Backtab)},
               [=] { turn(-1); });
    menu->addSeparator();
    addLayouts(menu, window);
    menu->addSeparator();
    for (QDockWidget* dock : window.docks().all()) menu->addAction(dock->toggleViewAction());
    menu->addSeparator();
    menu->addAction(window.docks().rearrangeAction());
    addCommand(menu, {"resetLayout", tr("&Reset Layout"), tr("Put every panel back where it started"), {}, "reset"},
               [&window] { window.docks().arrange(window.docks().layout()); });
    addLanguages(menu->addMenu(tr("&Language")), window);
}

void Menus::addLayouts(QMenu* menu, MainWindow& window) {
    using enum Docks::Layout;
    Docks* docks = &window.docks();
    auto* group = new QActionGroup(menu);
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 6, 0);
    row->setSpacing(2);
    for (const auto& [layout, command] :
         {std::pair(Look,
                    MenuCommand{"lookLayout", tr("Look"), tr("Choose a preset and tune it, with a large viewport")}),
          {Paint, {"paintLayout", tr("Paint"), tr("Paint ramps and masks")}},
          {Nodes, {"nodesLayout", tr("Nodes"), tr("Wire the graph")}},
          {Stage, {"stageLayout", tr("Level"), tr("Place models, and direct the weather")}},
          {Everything, {"everythingLayout", tr("Everything"), tr("Show all the panels at once")}}}) {
        QAction* action =
            group->addAction(addCommand(menu, command, [docks, layout = layout] { docks->arrange(layout); }));
        action->setShortcut(QKeyCombination(Qt::ALT, static_cast<Qt::Key>(Qt::Key_0 + group->actions().size())));
        action->setCheckable(true);
        QObject::connect(docks, &Docks::arranged, action,
                         [=, layout = layout] { action->setChecked(docks->layout() == layout); });
        QToolButton* button = toolButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        row->addWidget(button);
    }
    window.menuBar()->setCornerWidget(corner);
    addCommand(menu,
               {"fillWindow", tr("&Fill the Window"),
                tr("Fill the window with the panel under the pointer, or put it back"), tr("F11")},
               [docks] { docks->toggleFilling(QCursor::pos()); });
}

void Menus::addLanguages(QMenu* menu, MainWindow& window) {
    auto* group = new QActionGroup(menu);
    // Each is named in its own words, for someone who cannot read the present one.
    for (const auto& [code, text] :
         {std::pair(QString(), tr("As the System")), {"en", "English"}, {"zh_CN", "简体中文"}}) {
        QAction* action = group->addAction(addCommand(menu, {"language_" + code, text}, [&window, code = code] {
            LanguageChoice::store(code);
            Q_EMIT window.workspace().messages.notice(
                "The language changes when Inkfrost next starts. 重新启动 Inkfrost 后切换语言。");
        }));
        action->setCheckable(true);
        action->setChecked(LanguageChoice::stored() == code);
    }
}

void Menus::addHelp(QMenu* menu, MainWindow& window) {
    addCommand(menu, {"findCommand", tr("&Find a Command…"), tr("Search all the menus by name"), tr("F3"), "search"},
               [&window] { searchCommands(&window, *window.menuBar()); });
    addCommand(menu, {"shortcuts", tr("&Shortcuts"), tr("List the keys and the mouse's gestures"), tr("F1"), "help"},
               [&window] { showShortcuts(&window, *window.menuBar()); });
    addCommand(menu, {"recoverWork", tr("&Recover Unsaved Work…"), tr("Look for work that a crash left behind")},
               [&window] {
                   if (!window.offerRecovery())
                       Q_EMIT window.workspace().messages.notice(tr("There is no work to recover."));
               });
    addCommand(menu, {"about", tr("&About Inkfrost"), tr("The version and licence"), {}, "info"}, [&window] {
        showAbout(&window);
    })->setMenuRole(QAction::AboutRole);
}

} // namespace

void buildMenus(MainWindow& window) {
    using enum Docks::Panel;
    QMenu* file = Menus::add(window, Menus::tr("&File"));
    Menus::addOpening(file, window);
    file->addSeparator();
    Menus::addSaving(file, window);
    file->addSeparator();
    Menus::addClosing(file, window);

    QMenu* edit = Menus::add(window, Menus::tr("&Edit"));
    Menus::addHistory(edit, &window.workspace().history);
    Menus::addPanels(edit, window, {Parameters, Library});
    Menus::addPanels(Menus::add(window, Menus::tr("&Nodes")), window, {Graph});
    Menus::addPanels(Menus::add(window, Menus::tr("&Ramp")), window, {Ramp, Reference});
    Menus::addPanels(Menus::add(window, Menus::tr("&Masks")), window, {Masks});
    Menus::addPanels(Menus::add(window, Menus::tr("&Level")), window, {Models, Weather});
    Menus::addRecent(window.viewportPanel().modelMenu().addMenu(Menus::tr("&Recent Models")), window, Recent::Models);
    QMenu* view = Menus::add(window, Menus::tr("&View"));
    view->addActions(window.viewportPanel().actions());
    Menus::addPanels(view, window, {Stage, Slots, Pose});
    Menus::addWindow(Menus::add(window, Menus::tr("&Window")), window);
    Menus::addHelp(Menus::add(window, Menus::tr("&Help")), window);
}

} // namespace inkfrost
