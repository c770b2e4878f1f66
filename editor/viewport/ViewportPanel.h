#pragma once

#include <QWidget>

#include "editor/document/Workspace.h"

class QBoxLayout;
class QToolBar;

namespace inkfrost {

struct Capture;
class ModelFraming;
class Viewport;
class ViewState;

/// The viewport with its toolbar and its line of hints.
class ViewportPanel : public QWidget {
    Q_OBJECT
public:
    explicit ViewportPanel(Workspace& workspace, QWidget* parent = nullptr);
    ~ViewportPanel() override;

    /// Null if the system has no OpenGL, and a message stands in its place. It is replaced if its context is lost.
    Viewport* viewport() const { return viewport_; }

private:
    QAction* command(const QString& name, const QString& iconName, const QString& text, const QString& help,
                     const QKeySequence& shortcut = {});
    QMenu* addMenuButton(const QString& name, const QString& iconName, const QString& text, const QString& help);
    void addModelMenu();
    void addStageMenu();
    void addTools();
    void addViewCommands();
    void addCaptureMenu();
    void makeView();
    void chooseModel();
    void askForCapture(Capture capture, const QString& suffix);
    void save(const Capture& capture, const QString& title);

    Workspace& workspace_;
    ViewState* state_;
    ModelFraming* framing_;
    QToolBar* toolbar_;
    QBoxLayout* column_;
    Viewport* viewport_ = nullptr;
    std::filesystem::path captureFolder_;
};

} // namespace inkfrost
