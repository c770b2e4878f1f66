#pragma once

#include <QPointer>

#include "editor/document/FileWatcher.h"
#include "editor/document/History.h"
#include "editor/document/Job.h"
#include "editor/document/Workspace.h"
#include "editor/io/ModelLoader.h"

// What the files that implement Workspace share.
namespace inkfrost {

/// Slots' own materials, by slot name. One whose tab was closed reads as null.
using Wardrobe = std::map<std::string, QPointer<Document>>;

/// One opening of a model. Reloading replaces its mesh in place, and so is no undo step.
struct OpenedModel {
    /// Null if it was too large to keep for the history's sake, and must be read again.
    std::shared_ptr<const Mesh> mesh;
    /// The materials that came out of the model's own file.
    Wardrobe ownLooks;
};

/// A stage's file and what it holds. Saving changes it in place, and so is no undo step.
struct StageRecord {
    std::filesystem::path file;
    Stage saved;
};

/// All that the history holds besides materials.
struct Setting {
    Stage stage;
    std::shared_ptr<OpenedModel> model;
    std::shared_ptr<StageRecord> record;
    Wardrobe wardrobe;
};

/// The tabs that a step opens and those that it puts away. Undoing it does the reverse.
struct TabChange {
    std::vector<QPointer<Document>> opened, putAway;
};

struct Workspace::State {
    explicit State(Workspace& workspace) : self(workspace) {}

    // Workspace.cpp: tabs and the view.
    Document& makeDocument(Material material);
    /// Finds the file's tab, or else reads it into a document that has no tab yet. Throws Error.
    Document& documentFor(const std::filesystem::path& file);
    bool hasTab(const Document* document) const;
    bool belongsToSlot(const Document* document) const;
    /// Makes `wanted` the front tab, repairs `shared` and the selected part, and tells the panels.
    void settle(Document* wanted);
    void followEdit(const Material& before);
    void refreshPreview();

    // WorkspaceStage.cpp: the setting and its history.
    /// Moves to `next` as one step. `part` is selected afterwards.
    void step(const QString& label, const Setting& next, const TabChange& tabs = {}, int part = -1);
    void arrive(const Setting& next, const TabChange& tabs, int part);
    /// With the files of the slots' materials.
    Stage stageToSave() const;

    // WorkspaceFiles.cpp: loading and reloading.
    void load(const std::string& source, const std::function<void(const LoadedModel&)>& done);
    void loadSetting(const QString& label, const Stage& stage, const StageRecord& record, const Wardrobe& worn);
    /// Puts a loaded model into `next`, with the looks that it carries for the slots that are still bare.
    void takeModel(const LoadedModel& loaded, Setting& next, TabChange& tabs);
    void reloadModel();
    void freeUnusedImages();
    void watchFiles();
    void followFile(const std::filesystem::path& file);

    Workspace& self;
    History history;
    ImageCache images;
    RampTools rampTools;
    std::shared_ptr<const Catalogue> catalogue;

    /// Parent of every document, those that only the history still knows included.
    QObject owner;
    std::vector<Document*> tabs;
    Document *front = nullptr, *shared = nullptr;

    Setting setting;
    /// The stage from before the gesture that is in progress.
    std::optional<Stage> stageBefore;
    std::shared_ptr<const Mesh> mesh;
    int selectedPart = -1;

    std::vector<std::string> selectedNodes;
    std::optional<Link> previewedOutput;
    std::shared_ptr<const Material> preview;

    FileWatcher watcher;
    std::string loading;
    Job loader;
};

} // namespace inkfrost
