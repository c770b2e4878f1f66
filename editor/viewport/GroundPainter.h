#pragma once

#include "editor/document/Edit.h"
#include "editor/document/StageDocument.h"
#include "editor/viewport/Gesture.h"
#include "editor/viewport/ViewOverlay.h"
#include "editor/viewport/Viewport.h"

namespace inkfrost {

/// The stage's tools that work where the pointer meets it: the snow brush, and laying a path.
class GroundPainter : public QObject {
    Q_OBJECT

public:
    GroundPainter(Viewport& viewport, ViewOverlay& overlay);

    bool hasTool() const;
    Gesture begin(QPointF place);
    void hover(const std::optional<QPointF>& place);

private:
    std::optional<glm::vec3> pointAt(QPointF place) const;
    void dabAt(QPointF place);

    Viewport& viewport_;
    ViewContext context_;
    ViewOverlay& overlay_;
    StageEdit edit_;
    std::optional<glm::vec2> lastDab_;
};

} // namespace inkfrost
