#include "editor/viewport/ViewportPanel.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QOpenGLContext>
#include <QRegularExpression>
#include <QToolBar>
#include <QToolButton>

#include "editor/document/Looks.h"
#include "editor/document/MaskTools.h"
#include "editor/document/Messages.h"
#include "editor/document/RampTools.h"
#include "editor/document/ShownModel.h"
#include "editor/document/StageDocument.h"
#include "editor/document/StageTools.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/io/Sheets.h"
#include "editor/io/Turntable.h"
#include "editor/viewport/CameraMoves.h"
#include "editor/viewport/CaptureDialog.h"
#include "editor/viewport/ModelFraming.h"
#include "editor/viewport/Timeline.h"
#include "editor/viewport/ViewHint.h"
#include "editor/viewport/ViewLayers.h"
#include "editor/viewport/Viewport.h"
#include "editor/widgets/StagePresetActions.h"
#include "editor/widgets/Task.h"
#include "editor/widgets/Theme.h"
#include "renderer/scene/Head.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

/// A window that holds a QOpenGLWidget and gets no context shows nothing at all, so this is asked first.
bool systemHasOpenGl() {
    const QOpenGLContext* shared = QOpenGLContext::globalShareContext();
    return shared ? shared->isValid() : QOpenGLContext().create();
}

} // namespace

ViewportPanel::ViewportPanel(const ViewContext& context, QWidget* parent)
    : QWidget(parent),
      context_(context),
      state_(new ViewState(context, this)),
      framing_(new ModelFraming(
          *state_, [this] { return viewport_ && viewport_->isVisible() ? viewport_->size() : QSize(1, 1); }, this)),
      toolbar_(new QToolBar),
      column_(new QVBoxLayout(this)) {
    setObjectName("viewportPanel");
    toolbar_->setObjectName("viewportToolbar");
    toolbar_->setIconSize({20, 20});
    column_->setContentsMargins({});
    column_->setSpacing(0);
    column_->addWidget(toolbar_);
    column_->addWidget(new ViewHint(context, this));

    // The panel's own actions are the window's View menu.
    const auto endMenuGroup = [this] { addAction(QString())->setSeparator(true); };
    addModelMenu();
    addStageMenu();
    toolbar_->addSeparator();
    endMenuGroup();
    addTools();
    endMenuGroup();
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolbar_->addWidget(gap);
    addViewCommands();
    endMenuGroup();
    addCaptureMenu();
    addCameraMenu();
    column_->insertWidget(1, new Timeline(*state_, *findChild<QAction*>("playTime"), this));
    makeView();
}

ViewportPanel::~ViewportPanel() {
    // It uses the state, which as an older child would otherwise go first.
    delete viewport_;
}

void ViewportPanel::makeView() {
    delete std::exchange(viewport_, nullptr);
    if (!systemHasOpenGl()) {
        QLabel* message =
            hintLabel(Viewport::withDriverAdvice(tr("This computer offers no OpenGL, and Inkfrost needs version 4.1")));
        message->setObjectName("noOpenGlMessage");
        message->setAlignment(Qt::AlignCenter);
        message->setMargin(24);
        column_->insertWidget(1, message, 1);
        return;
    }
    viewport_ = new Viewport(*state_, this);
    addViewLayers(*viewport_);
    column_->insertWidget(1, viewport_, 1);
    setFocusProxy(viewport_);
    connect(viewport_, &Viewport::frameSwapped, this,
            [this] { Q_EMIT capsCounted(viewport_->statistics().capTriangles); });
    const auto replace = [this, lost = QPointer(viewport_)] {
        if (!lost) return;
        makeView();
        Q_EMIT context_.messages.notice(tr("The graphics driver was reset, so the viewport was started again."));
    };
    connect(viewport_, &Viewport::contextLost, this, replace, Qt::QueuedConnection);
}

QAction* ViewportPanel::command(const QString& name, const QString& iconName, const QString& text, const QString& help,
                                const QKeySequence& shortcut) {
    auto* action = new QAction(icon(iconName), text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    const QString keys = shortcut.toString(QKeySequence::NativeText);
    action->setToolTip(tooltipText(keys.isEmpty() ? text : QString("%1 (%2)").arg(text, keys), help));
    addAction(action);
    return action;
}

QMenu* ViewportPanel::addMenuButton(const QString& name, const QString& iconName, const QString& text,
                                    const QString& help) {
    auto* menu = new QMenu(text, this);
    menu->setObjectName(name + "Menu");
    menu->setIcon(icon(iconName));
    menu->setToolTipsVisible(true);
    menu->menuAction()->setObjectName(name);
    menu->menuAction()->setToolTip(tooltipText(text, help));
    toolbar_->addAction(menu->menuAction());
    auto* button = static_cast<QToolButton*>(toolbar_->widgetForAction(menu->menuAction()));
    button->setObjectName(name + "Button");
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return menu;
}

void ViewportPanel::addModelMenu() {
    QMenu* menu =
        addMenuButton("model", "model", tr("Model"), tr("Show the material on a built-in model, or on your own"));
    modelMenu_ = menu;
    addAction(menu->menuAction());
    for (const std::string& name : builtInMeshNames()) {
        QAction* action = menu->addAction(builtInLabel(name), this, [this, name] { Q_EMIT modelWanted(name); });
        action->setObjectName(toQString(name) + "Model");
        action->setToolTip(tr("Show the material on this built-in model"));
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action, [=, this] { action->setChecked(context_.model.source() == name); });
    }
    menu->addSeparator();
    QAction* open = menu->addAction(icon("open"), tr("Open Model…"), this, &ViewportPanel::modelFileWanted);
    open->setObjectName("chooseModel");
    open->setToolTip(tr("Open a model file. You can also drop one on the window."));
}

void ViewportPanel::addStageMenu() {
    QMenu* menu = addMenuButton("lighting", "light", tr("Lighting"),
                                tr("Judge the look on another stage. The Stage panel has the details."));
    menu->addActions(stagePresetActions(context_.stage, context_.model, menu));
    addAction(menu->menuAction());
}

void ViewportPanel::addTools() {
    using Tool = RampTools::Tool;
    RampTools& tools = context_.rampTools;
    auto* group = new QActionGroup(this);
    const auto addTool = [&](Tool tool, const QString& name, const QString& text, const QString& help, Qt::Key key) {
        QAction* action = command(name + "OnModel", name, text, help, key);
        action->setCheckable(true);
        toolbar_->addAction(group->addAction(action));
        connect(action, &QAction::triggered, this, [this, &tools, tool] {
            context_.maskTools.change([](MaskTools::Settings& mask) { mask.tool = MaskTools::Tool::None; });
            context_.stageTools.setTool(StageTools::Tool::None);
            RampTools::Settings settings = tools.settings();
            settings.tool = tool;
            tools.setSettings(settings);
        });
        const auto follow = [&tools, action, tool] { action->setChecked(tools.settings().tool == tool); };
        connect(&tools, &RampTools::settingsChanged, action, follow);
        follow();
    };
    addTool(Tool::Stops, "pointer", tr("Look Around"), tr("Drag to orbit, and click a part to select its slot"),
            Qt::Key_V);
    addTool(Tool::Brush, "brush", tr("Paint on the Model"),
            tr("Touch a shadow with a colour, and all that is lit as much takes that colour. [ and ] change the size."),
            Qt::Key_B);
    addTool(Tool::Eraser, "eraser", tr("Erase on the Model"), tr("Rub paint off the ramp, back to its stops"),
            Qt::Key_E);
    addTool(Tool::Smudge, "smudge", tr("Smudge on the Model"), tr("Drag across a band's edge to soften it"), Qt::Key_S);
    addTool(Tool::Fill, "fill", tr("Fill a Band"), tr("Click a band on the model to recolour all of it"), Qt::Key_G);
    addTool(Tool::Eyedropper, "eyedropper", tr("Pick from the Model"),
            tr("Take the ramp's colour at a place for the brush"), Qt::Key_I);
    addTool(Tool::Edges, "edges", tr("Move Band Edges"),
            tr("Drag the line between light and shadow to where you want it"), Qt::Key_W);
}

void ViewportPanel::addViewCommands() {
    const auto addToggle = [this](QAction* action) {
        action->setCheckable(true);
        toolbar_->addAction(action);
        return action;
    };
    QAction* play = addToggle(command("playTime", "play", tr("Play Time"),
                                      tr("Let the animation and the material's Time node run"), Qt::Key_Space));
    connect(play, &QAction::toggled, state_, &ViewState::setPlaying);
    connect(play, &QAction::toggled, play, [play](bool on) { play->setIcon(icon(on ? "pause" : "play")); });
    connect(state_, &ViewState::usesTimeChanged, play, [this, play] { play->setVisible(state_->usesTime()); });
    play->setVisible(state_->usesTime());

    QAction* turn =
        addToggle(command("turntable", "turntable", tr("Turntable"), tr("Spin the model under the lights"), Qt::Key_T));
    connect(turn, &QAction::toggled, state_, &ViewState::setTurning);

    QAction* frame = command("frameModel", "frame", tr("Frame Model"),
                             tr("Bring the whole model into view, or the selected ones"), Qt::Key_F);
    toolbar_->addAction(frame);
    connect(frame, &QAction::triggered, framing_, &ModelFraming::frame);

    QAction* flat = addToggle(
        command("orthographic", "orthographic", tr("Orthographic"), tr("Look without perspective"), Qt::Key_O));
    connect(flat, &QAction::triggered, this,
            [this](bool on) { context_.stage.setCamera(withOrthographic(context_.stage.current().camera, on)); });
    const auto followLens = [this, flat] { flat->setChecked(context_.stage.current().camera.orthoHeight.has_value()); };
    connect(&context_.stage, &StageDocument::changed, flat, followLens);
    followLens();

    QAction* compare = addToggle(
        command("compare", "compare", tr("Compare with a Snapshot"),
                tr("Keep the look as it is now on the left of a wipe, while you go on changing it"), Qt::Key_C));
    connect(compare, &QAction::toggled, state_,
            [this](bool on) { on ? state_->takeSnapshot() : state_->dropSnapshot(); });
}

void ViewportPanel::addCaptureMenu() {
    QMenu* menu = addMenuButton("capture", "camera", tr("Save Pictures"),
                                tr("A picture of the view, a film, or a sheet for review"));
    static_cast<QToolButton*>(toolbar_->widgetForAction(menu->menuAction()))
        ->setToolButtonStyle(Qt::ToolButtonIconOnly);
    const auto offer = [this, menu](Capture::Kind kind, const QString& suffix, QAction* action) {
        menu->addAction(action);
        connect(action, &QAction::triggered, this, [=, this] { askForCapture({.kind = kind}, suffix); });
    };
    offer(Capture::Kind::Picture, {},
          command("savePicture", "camera", tr("Save Picture…"), tr("A PNG of the view, at any size")));
    offer(Capture::Kind::Turntable, "-turntable",
          command("saveTurntable", "turntable", tr("Save Turntable or Film…"),
                  tr("The model as it turns or plays: numbered PNGs, a GIF or an MP4")));
    offer(Capture::Kind::Turnaround, "-turnaround",
          command("saveTurnaround", "model", tr("Save Turnaround…"),
                  tr("The model from every side, and its face, in one PNG")));
    offer(Capture::Kind::BeforeAndAfter, "-before-after",
          command("saveBeforeAndAfter", "compare", tr("Save Before and After…"),
                  tr("The look beside the snapshot, or beside the model as it came")));
    offer(Capture::Kind::Sheet, "-sheet",
          command("saveContactSheet", "grid", tr("Save Contact Sheet…"),
                  tr("The look across light angles and stages, in one PNG")));
}

void ViewportPanel::addCameraMenu() {
    modelMenu_->addSeparator();
    QMenu* menu = modelMenu_->addMenu(icon("camera"), tr("Look From"));
    const QString labels[] = {tr("Front"), tr("Three-Quarter"), tr("Side"), tr("Back"), tr("Face")};
    int index = 0;
    for (const std::string& view : reviewViewNames()) {
        QAction* action = command(toQString(view) + "View", view == "face" ? "face" : "camera", labels[index],
                                  tr("Move the camera there"), Qt::Key_1 + index);
        ++index;
        menu->addAction(action);
        connect(action, &QAction::triggered, this, [this, view] {
            context_.stage.setCamera(
                seenFrom(state_->scene(), view, viewport_ ? viewport_->pixelSize() : glm::ivec2(1)).stage.camera);
        });
    }
}

void ViewportPanel::askForCapture(Capture capture, const QString& suffix) {
    context_.tabs.history().finishEdit();
    const Document& document = context_.tabs.front();
    capture.scene = viewport_ ? viewport_->scene() : state_->scene();
    capture.size = viewport_ ? viewport_->pixelSize() : glm::ivec2(1024);
    capture.scene.pixelHeight = capture.size.y;
    capture.before = state_->snapshot();
    const QString name =
        document.file().empty() ? toQString(document.material().name) : pathText(document.file().stem());
    const QString stem = QString(name).replace(QRegularExpression(R"([^\p{L}\p{N}_]+)"), "-").left(60);
    const std::filesystem::path folder = captureFolder_.empty() ? document.file().parent_path() : captureFolder_;
    capture.file = folder / toPath((stem.isEmpty() ? tr("picture") : stem) + suffix + ".png");

    auto* dialog = new CaptureDialog(std::move(capture), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { save(dialog->capture(), dialog->windowTitle()); });
    dialog->open();
}

void ViewportPanel::save(const Capture& capture, const QString& title) {
    captureFolder_ = capture.file.parent_path();
    QString report = tr("Saved %1").arg(pathText(capture.file));
    if (capture.isNumbered()) {
        report = tr("Saved %1 to %2")
                     .arg(pathText(turntableFile(capture.file, 0)),
                          pathText(turntableFile(capture.file, capture.frames - 1).filename()));
    }
    const auto notices = std::make_shared<std::vector<std::string>>();
    runTask(
        this, title, [capture, notices](const Job::Report& progress) { *notices = saveCapture(capture, progress); },
        [this, report, notices] {
            QStringList lines{report};
            for (const std::string& notice : *notices) lines.append(toQString(notice));
            Q_EMIT context_.messages.notice(lines.join(". "));
        },
        [this](const QString& message) { Q_EMIT context_.messages.failure(message); });
}

} // namespace inkfrost
