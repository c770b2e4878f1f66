#pragma once

#include <QObject>
#include <QPointer>

#include "editor/document/Workspace.h"

namespace inkfrost {

/// Saving, and the questions that guard unsaved work. Each call gives false if it was cancelled or failed.
class Saver : public QObject {
    Q_OBJECT
public:
    Saver(Workspace& workspace, QWidget* window);

    bool save(Document& document);
    bool saveAs(Document& document);
    bool exportJson();
    bool saveStage();
    bool saveStageAs();
    bool saveAll();

    bool closeDocument(Document& document);
    /// Asks about all that is unsaved, before the window closes.
    bool mayClose();

private:
    /// Runs `write`, and reports how it went.
    bool attempt(const std::filesystem::path& file, const std::function<void()>& write);
    bool saveTo(Document& document, const std::filesystem::path& file);
    bool saveStageTo(const std::filesystem::path& file);
    /// The slots' own materials that a stage file could not name, or would name an older state of.
    std::vector<Document*> unsavedSlotMaterials() const;
    /// Those with no file get one in a folder beside the stage.
    bool saveSlotMaterials(const std::filesystem::path& stageFile);
    void askAboutChangedFiles();

    Workspace& workspace_;
    QWidget* window_;
    /// Documents that await the question whether to reload.
    QList<QPointer<Document>> changedOnDisk_;
};

} // namespace inkfrost
