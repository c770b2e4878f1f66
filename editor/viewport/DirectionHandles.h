#pragma once

#include "editor/document/Document.h"
#include "editor/document/StageDocument.h"
#include "editor/viewport/DirectionDial.h"
#include "editor/viewport/ViewContext.h"
#include "editor/viewport/ViewOverlay.h"

namespace inkfrost {

/// The dials for the first light and for the front material's snowfall. Each drag is one undo step.
class DirectionHandles : public QObject {
    Q_OBJECT
public:
    DirectionHandles(Viewport& viewport, ViewOverlay& overlay);

    DirectionDial* lightDial() const { return lightDial_; }
    DirectionDial* snowDial() const { return snowDial_; }

    /// A drag anywhere in the view: the light follows the pointer's movement, from `beginLight` to `endLight`.
    void beginLight();
    void swingLight(QPointF movement);
    void endLight(bool keep);

private:
    glm::mat3 axes() const;
    void moveLight(glm::vec3 direction);
    void moveSnow(glm::vec3 direction);
    void endSnow(bool keep);
    void refresh();

    ViewState& state_;
    ViewContext context_;
    ViewOverlay& overlay_;
    DirectionDial *lightDial_, *snowDial_;
    StageEdit lightEdit_;
    MaterialEdit snowEdit_;
};

} // namespace inkfrost
