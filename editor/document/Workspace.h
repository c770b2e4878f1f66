#pragma once

#include <inkfrost/Renderer.h>

#include <QObject>

#include "editor/document/Document.h"
#include "editor/document/ImageCache.h"
#include "editor/document/RampTools.h"

namespace inkfrost {

/// All that one window has open: materials, the model that wears them, and the stage.
/// Panels talk to it and to its documents, and never to each other.
///
/// There is one history. Its steps are edits to any material or to the stage, changes of what a slot wears, and
/// opening a model or a stage. Undoing an edit brings its material to the front. Opening, closing and switching
/// tabs, the selection and the camera are not steps.
class Workspace : public QObject {
    Q_OBJECT
public:
    /// Opens on `material`, the default stage and the built-in figure.
    explicit Workspace(Material material, QObject* parent = nullptr);
    ~Workspace() override;

    QUndoStack& undoStack();
    ImageCache& images();
    RampTools& rampTools();
    /// The node definitions that every material here uses: those of the first.
    std::shared_ptr<const Catalogue> catalogue() const;

    // Materials.

    /// The material in the front tab. There always is one.
    Document& document() const;
    /// In the order of their tabs. Do not keep one past `documentsChanged`.
    const std::vector<Document*>& documents() const;
    /// Brings a tab to the front. If it belongs to no slot, it becomes the shared material.
    void showDocument(Document& document);
    /// A new untitled tab, in front.
    Document& addDocument(Material material);
    /// Brings a file's tab to the front, opening it if need be, and gives it to `part` if there is one. A shipped
    /// preset opens as an untitled copy. If the file cannot be read, this emits `failure` and gives null.
    Document* openMaterial(const std::filesystem::path& file, int part = -1);
    /// Without asking. Its steps leave the history, and its slots wear the shared material.
    void closeDocument(Document& document);
    void moveDocument(int from, int to);

    // The stage.

    /// Its `model.materials` is empty: see `ownDocumentOfPart`.
    const Stage& stage() const;
    /// For the camera, which stays out of history.
    void setCamera(const Camera& camera);
    /// As a document's: a gesture on the lights or the setting, which undoes as one step.
    /// It cannot change the model's source or materials, and what it does to the camera is not undone.
    void previewStage(const std::function<void(Stage&)>& change);
    void commitStage(const QString& label);
    void cancelStage();

    /// Empty until the stage is saved or opened.
    const std::filesystem::path& stageFile() const;
    /// Moving the camera does not count, and nor does opening a model on a stage that has no file.
    bool isStageModified() const;
    enum class SharedMaterial { FromStage, Keep };
    /// Starts loading a stage with its slots' materials, and its model unless `model` names another.
    /// If that fails, it emits `failure` and nothing changes.
    void openStage(const std::filesystem::path& file, const std::string& model = {},
                   SharedMaterial shared = SharedMaterial::FromStage);
    /// The same for unsaved work on `file`, which may be empty, with open documents for its slots by name.
    void restoreStage(const Stage& stage, const std::filesystem::path& file,
                      const std::map<std::string, Document*>& worn);
    /// Saves the model's source, the camera, and those of the worn materials that have files. Throws Error.
    void saveStage(const std::filesystem::path& file);

    // The model and its slots.

    /// Never null.
    std::shared_ptr<const Mesh> mesh() const;
    /// Starts loading a built-in mesh or a file. If that fails, it emits `failure` and the old model stays.
    void openModel(const std::string& source);
    /// The source of the model that is on its way; empty if none is.
    const std::string& loadingModel() const;
    void cancelLoading();

    /// What a slot of the mesh wears: its own material if it was given one, otherwise the shared one.
    Document& documentOfPart(int part) const;
    Document* ownDocumentOfPart(int part) const;
    /// What slots with no material of their own wear: the tab that was last in front and belongs to no slot.
    Document& sharedDocument() const;
    /// Gives a slot an open material, or with null the shared one again, and selects it. One undo step.
    void assignPart(int part, Document* document);
    /// Gives a slot its own copy of what it wears, in a new tab, and selects it. One undo step.
    void separatePart(int part);
    /// -1 for none. Selecting a part brings its material to the front.
    int selectedPart() const;
    void selectPart(int part);
    /// Replaces the front material's look as one undo step, or gives `part` a material of its own with that look.
    /// An `albedo_map` or `normal_map` that the artist has set is carried over. A model's only part wears the tab
    /// that it has.
    void applyPreset(const Material& preset, int part = -1);

    // The view.

    /// Ids of the front material's selected nodes. Nodes that are removed leave it.
    const std::vector<std::string>& selectedNodes() const;
    void selectNodes(std::vector<std::string> ids);
    /// The output that the viewport shows in place of the front material.
    const std::optional<Link>& previewedOutput() const;
    void previewOutput(std::optional<Link> output);

    /// What to draw: the stage, and the model wearing each document's `lastGood`, or the previewed output.
    /// Its one object has a material for every part.
    Scene scene() const;

Q_SIGNALS:
    /// Another document is in front. Selection and preview are cleared by then.
    void documentSwitched();
    /// Tabs came, went or moved, or the title, file or modified mark of one, or of the stage, may differ.
    void documentsChanged();
    /// The front document's signals, whichever it is.
    void materialChanged(const inkfrost::Material& before);
    void diagnosticsChanged();
    /// The camera's moves included.
    void stageChanged();
    void meshChanged();
    /// What the slots wear, or which is selected.
    void partsChanged();
    /// The selected nodes, or the previewed output.
    void selectionChanged();
    /// Anything that changes the picture, a texture's arrival included.
    void sceneChanged();
    /// `loadingModel` changed or advanced; `share` runs from 0 to 1.
    void loadingChanged(float share);
    /// Another program saved the file of a document that has unsaved edits. One without any just reloads.
    void changedOnDisk(inkfrost::Document* document);
    /// Any panel may emit these: a line for the status bar, and a failure that the user must see.
    void notice(const QString& message);
    void failure(const QString& message);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace inkfrost
