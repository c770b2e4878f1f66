#pragma once

#include <inkfrost/Mesh.h>

#include <QPointer>
#include <map>

namespace inkfrost {

class Document;

/// Materials by slot name. One whose tab was closed reads as null.
using SlotMaterials = std::map<std::string, QPointer<Document>>;

/// One opening of a model. Reloading replaces its mesh in place, and so is no undo step.
struct OpenedModel {
    /// A built-in mesh's name, or an absolute path.
    std::string source;
    /// Null while it is not shown, if it is too large to keep for the history's sake.
    std::shared_ptr<const Mesh> mesh;
    /// An entry for each slot whose material the model's own file holds; null if a stage assigned it another.
    SlotMaterials ownMaterials;
};

Mesh openingFigure();

/// The model on the stage: at first the built-in figure. `Loader` changes it.
class ShownModel : public QObject {
    Q_OBJECT
public:
    /// `figure` is `openingFigure()`, which a launch makes ahead on another thread.
    explicit ShownModel(Mesh figure);

    const std::string& source() const { return opened_->source; }
    /// Never null.
    const std::shared_ptr<const Mesh>& mesh() const { return opened_->mesh; }
    const std::shared_ptr<OpenedModel>& opened() const { return opened_; }

    /// It must have its mesh.
    void show(std::shared_ptr<OpenedModel> model);
    void replaceMesh(std::shared_ptr<const Mesh> mesh);

Q_SIGNALS:
    void changed();

private:
    std::shared_ptr<OpenedModel> opened_;
};

} // namespace inkfrost
