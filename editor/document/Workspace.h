#pragma once

#include <inkfrost/Renderer.h>

#include <QObject>

#include "editor/document/Document.h"
#include "editor/document/ImageCache.h"
#include "editor/document/RampTools.h"

namespace inkfrost {

/// All that one window has open: materials, the model that wears them, and the stage.
/// Panels talk to it and to its documents, and never to each other.
class Workspace : public QObject {
    Q_OBJECT
public:
    /// Opens on `material`, the default stage and the built-in figure.
    explicit Workspace(Material material, QObject* parent = nullptr);

    /// The material in the front tab. There always is one.
    Document& document() const;
    ImageCache& images();
    RampTools& rampTools();

    const Stage& stage() const;
    /// For the camera, which stays out of history.
    void setCamera(const Camera& camera);
    /// As a document's: a gesture on the lights or the setting, which undoes as one step.
    void previewStage(const std::function<void(Stage&)>& change);
    void commitStage(const QString& label);
    void cancelStage();

    /// Never null.
    std::shared_ptr<const Mesh> mesh() const;
    /// Starts loading a built-in mesh or a file. If that fails, the old model stays.
    void openModel(const std::string& source);

    /// What a slot of the mesh wears: its own material if it was given one, otherwise the shared one.
    Document& documentOfPart(int part) const;
    /// -1 for none. Selecting a part brings its material to the front.
    int selectedPart() const;
    void selectPart(int part);
    /// Replaces the front material's look as one undo step, or gives `part` a material of its own with that look.
    void applyPreset(const Material& preset, int part = -1);

    /// Ids of the front material's selected nodes.
    const std::vector<std::string>& selectedNodes() const;
    void selectNodes(std::vector<std::string> ids);
    /// The output that the viewport shows in place of the front material.
    const std::optional<Link>& previewedOutput() const;
    void previewOutput(std::optional<Link> output);

    /// What to draw: the stage, and the model wearing each document's `lastGood`, or the previewed output.
    Scene scene() const;

Q_SIGNALS:
    /// Another document is in front. Selection and preview are cleared by then.
    void documentSwitched();
    /// The front document's signals, whichever it is.
    void materialChanged(const inkfrost::Material& before);
    void diagnosticsChanged();
    void stageChanged();
    void meshChanged();
    void partsChanged();
    void selectionChanged();
    /// Anything that changes the picture, a texture's arrival included.
    void sceneChanged();
    /// Any panel may emit these: a line for the status bar, and a failure that the user must see.
    void notice(const QString& message);
    void failure(const QString& message);
};

} // namespace inkfrost
