#pragma once

#include "editor/viewport/ProbeCache.h"
#include "editor/viewport/ViewContext.h"
#include "editor/viewport/ViewOverlay.h"

class QDropEvent;

namespace inkfrost {

/// On a model with several slots: selects the one that is clicked, outlines it, and takes presets dropped on one.
class SlotPicker : public QObject {
    Q_OBJECT
public:
    SlotPicker(Viewport& viewport, ProbeCache& probes, ViewOverlay& overlay);

    /// The background selects none.
    void selectAt(QPointF place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool hasSlots() const;
    int partAt(QPointF place);
    void setDropPart(int part);
    void setOutlined(bool outlined);
    void refresh();

    ViewContext context_;
    ProbeCache& probes_;
    ViewOverlay& overlay_;
    /// The preset that is being dragged over the view, and the part that it is over.
    std::optional<Material> offered_;
    int dropPart_ = -1;
    /// The outline would spoil the judging of a look, so it lasts from a selection until work begins.
    bool outlined_ = false;
    int selected_ = -1;
};

} // namespace inkfrost
