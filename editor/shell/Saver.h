#pragma once

#include <QObject>
#include <QPointer>

#include "editor/document/Workspace.h"
#include "editor/shell/ExportOnSave.h"

namespace inkfrost {

/// Saving, and the questions that guard unsaved work. Each call gives false if it was cancelled or failed.
/// Each finishes the open edit first, and nothing that is loading arrives until it returns.
class Saver : public QObject {
    Q_OBJECT
public:
    Saver(Workspace& workspace, QWidget* window);

    bool save(const QPointer<Document>& document);
    bool saveAs(const QPointer<Document>& document);
    bool exportJson();
    bool saveStage();
    bool saveStageAs();
    bool saveAll();

    bool closeDocument(const QPointer<Document>& document);
    /// Asks about all that is unsaved, before the window closes.
    bool mayClose();
    /// Asks about the stage, before opening `name` replaces it. A model keeps the lights.
    bool mayReplaceStage(const QString& name, bool keepsLights);

private:
    /// Runs `write`, and reports how it went.
    bool attempt(const std::filesystem::path& file, const std::function<void()>& write);
    bool saveTo(Document& document, const std::filesystem::path& file);
    bool saveStageTo(const std::filesystem::path& file);

    /// Those with no file get one in a folder beside the stage.
    bool saveSlotMaterials(const std::filesystem::path& stageFile);
    void askAboutChangedFiles();

    Workspace& workspace_;
    QWidget* window_;
    ExportOnSave exports_;
    /// Documents that await the question whether to reload.
    QList<QPointer<Document>> changedOnDisk_;
};

} // namespace inkfrost
