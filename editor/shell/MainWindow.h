#pragma once

#include <QMainWindow>

#include "editor/document/Recovery.h"
#include "editor/document/Workspace.h"
#include "editor/shell/Opener.h"
#include "editor/shell/Saver.h"
#include "editor/viewport/ViewportPanel.h"

namespace inkfrost {

class Docks;

/// One workspace, with its panels and menus.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Opens on the showcase material, with these node definitions.
    explicit MainWindow(const std::shared_ptr<const Catalogue>& nodes = builtInNodes(), Mesh figure = openingFigure());
    ~MainWindow() override;
    /// A window that deletes itself when it is closed. The caller shows it.
    static MainWindow& create(const std::shared_ptr<const Catalogue>& nodes, Mesh figure = openingFigure());

    Workspace& workspace() { return workspace_; }
    Opener& opener() { return opener_; }
    Saver& saver() { return saver_; }
    Docks& docks() { return *docks_; }
    ViewportPanel& viewportPanel() { return *viewportPanel_; }

    /// Asks about each piece of work that a killed editor left. Returns false if there is none.
    bool offerRecovery();
    /// Opens what the last window had open. On a first launch it offers something to start from.
    void resume();
    void showExportDialog();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildCentre();
    void addExportButton();
    void showTitle();

    Workspace workspace_;
    Recovery recovery_;
    Saver saver_;
    Opener opener_;
    std::unique_ptr<Docks> docks_;
    ViewportPanel* viewportPanel_ = nullptr;
};

} // namespace inkfrost
