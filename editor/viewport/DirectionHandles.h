#pragma once

#include <QPointer>

#include "editor/viewport/DirectionDial.h"
#include "editor/viewport/ViewOverlay.h"

namespace inkfrost {

/// The dials for the first light and for the front material's snowfall. Each drag is one undo step.
class DirectionHandles : public QObject {
    Q_OBJECT
public:
    DirectionHandles(Viewport& viewport, ViewOverlay& overlay);

    DirectionDial* lightDial() const { return lightDial_; }
    DirectionDial* snowDial() const { return snowDial_; }

    /// A drag anywhere in the view: the light follows the pointer's movement until `endLight`.
    void swingLight(QPointF movement);
    void endLight(bool keep);

private:
    glm::mat3 axes() const;
    void moveLight(glm::vec3 direction);
    void moveSnow(glm::vec3 direction);
    void endSnow(bool keep);
    void refresh();

    ViewState& state_;
    Workspace& workspace_;
    ViewOverlay& overlay_;
    DirectionDial *lightDial_, *snowDial_;
    QPointer<Document> snowing_;
};

} // namespace inkfrost
