#pragma once

#include <QWidget>
#include <filesystem>

#include "editor/viewport/ViewContext.h"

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
    explicit ViewportPanel(const ViewContext& context, QWidget* parent = nullptr);
    ~ViewportPanel() override;

    /// Null if the system has no OpenGL, and a message stands in its place. It is replaced if its context is lost.
    Viewport* viewport() const { return viewport_; }
    QMenu& modelMenu() const { return *modelMenu_; }

Q_SIGNALS:
    /// The user chose a built-in mesh, or asked to choose a file.
    void modelWanted(const std::string& source);
    void modelFileWanted();
    void capsCounted(std::size_t triangles);

private:
    QAction* command(const QString& name, const QString& iconName, const QString& text, const QString& help,
                     const QKeySequence& shortcut = {});
    QMenu* addMenuButton(const QString& name, const QString& iconName, const QString& text, const QString& help);
    void addModelMenu();
    void addStageMenu();
    void addTools();
    void addViewCommands();
    void addCameraMenu();
    void addCaptureMenu();
    void makeView();

    void askForCapture(Capture capture, const QString& suffix);
    void save(const Capture& capture, const QString& title);

    ViewContext context_;
    ViewState* state_;
    ModelFraming* framing_;
    QToolBar* toolbar_;
    QMenu* modelMenu_ = nullptr;
    QBoxLayout* column_;
    Viewport* viewport_ = nullptr;
    std::filesystem::path captureFolder_;
};

} // namespace inkfrost
