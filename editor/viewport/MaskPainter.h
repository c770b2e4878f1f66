#pragma once

#include <QObject>
#include <QPointF>
#include "editor/document/Edit.h"
#include "editor/document/MaskTools.h"
#include "editor/viewport/ModelPainter.h"
#include "renderer/mask/MaskStroke.h"

namespace inkfrost {

/// Works the mask tools on the model as it is posed. A stroke or a fill is one undo step.
class MaskPainter : public QObject {
    Q_OBJECT
public:
    using Pen = ModelPainter::Pen;

    MaskPainter(Viewport& viewport, ViewOverlay& overlay);

    bool hasTool() const { return context_.maskTools.settings().tool != MaskTools::Tool::None; }
    void hover(const std::optional<QPointF>& place);
    /// False if there is nothing to paint on. A stroke may start beside the model.
    bool begin(QPointF place, const Pen& pen);
    void move(QPointF to, const Pen& pen);
    void end(bool keep);
    bool isWorking() const { return stroke_.has_value(); }

private:
    std::optional<SurfacePoint> pointAt(QPointF place) const;
    void dab(QPointF place, float pressure);
    void show();
    void fill(MaskTools::Sheet sheet, const SurfacePoint& point, bool erases);

    Viewport& viewport_;
    ViewContext context_;
    ViewOverlay& overlay_;
    std::optional<QPointF> pointer_;
    /// As they were when the stroke began.
    Mesh posed_;
    glm::mat4 transform_{1};
    InputId input_;
    std::optional<MaskStroke> stroke_;
    QPointF lastDab_;
    bool touched_ = false;
    MaterialEdit edit_;
};

} // namespace inkfrost
