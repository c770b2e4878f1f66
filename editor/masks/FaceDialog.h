#pragma once

#include <QDialog>
#include "editor/document/Document.h"
#include "editor/document/Edit.h"
#include "editor/document/Job.h"
#include "editor/masks/FaceCanvas.h"
#include "inkfrost/Renderer.h"
#include "renderer/scene/Aiming.h"

class QVBoxLayout;

namespace inkfrost {

/// Draws a face's shadow at each of a few angles of the light. The viewport shows the result as it grows, and all
/// that happens here is one undo step. It deletes itself.
class FaceDialog : public QDialog {
    Q_OBJECT
public:
    /// It adds a Drawn Face node if there is none, and does not open if the material cannot take one.
    static void openFor(Document& document, const SceneObject& model, QWidget* parent);
    void done(int result) override;

private:
    FaceDialog(SceneObject model, QWidget* parent);
    bool begin(Document& document);
    QLayout* makeAngles();
    QLayout* makeTools();
    void addPlacing(QVBoxLayout& column);
    void place();
    void sweep();

    SceneObject model_;
    MaterialEdit edit_;
    std::string node_;
    Subject head_;
    FaceCanvas* canvas_;
    std::vector<FaceKeys> earlier_;
    Mask map_{1, 0};
    Job portraitist_, sweeper_;
};

} // namespace inkfrost
