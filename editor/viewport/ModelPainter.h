#pragma once

#include "editor/document/RampStroke.h"
#include "editor/viewport/ProbeCache.h"
#include "editor/viewport/ViewContext.h"
#include "editor/viewport/ViewOverlay.h"

namespace inkfrost {

/// Works the ramp tools on the model, and ties the pointer on the model to the ramp's strip, both ways.
class ModelPainter : public QObject {
    Q_OBJECT
public:
    struct Pen {
        float pressure = 1;
        /// Its other end, which erases whichever brush is chosen.
        bool eraser = false;
    };

    ModelPainter(Viewport& viewport, ProbeCache& probes, ViewOverlay& overlay);

    /// Where the pointer is while no button is down; nothing once it has left.
    void hover(const std::optional<QPointF>& place);
    Qt::CursorShape cursor() const { return cursor_; }

    /// Starts the current tool there, first turning to the material and ramp that the place uses.
    /// False if the tool has nothing to do there.
    bool begin(QPointF place, const Pen& pen);
    void move(QPointF from, QPointF to, const Pen& pen);
    void end(bool keep);
    bool isWorking() const { return strokeMap_ != nullptr; }

Q_SIGNALS:
    void cursorChanged();

private:
    using Reading = ViewMap::Reading;

    RampTools::Tool tool() const { return tools_.settings().tool; }
    const Ramp* editedRamp() const;
    bool turnToRampAt(QPointF place);
    void trace(QPointF from, QPointF to, float pressure);

    void refresh();
    void shareHover(const std::optional<Reading>& reading);
    ViewMap::Band bandAround(Reading reading, float width) const;
    ViewOverlay::RampMarks marksForStrip(const ViewMap& map, Reading reading) const;
    ViewOverlay::RampMarks marksForPointer(const ViewMap& map, Reading reading) const;
    ViewOverlay::PointerMark pointerMark(const ViewMap* map, const std::optional<Reading>& reading) const;

    ViewState& state_;
    ViewContext context_;
    RampTools& tools_;
    ProbeCache& probes_;
    ViewOverlay& overlay_;
    RampStroke stroke_;
    /// A stroke keeps the map that it began with.
    std::shared_ptr<const ViewMap> strokeMap_;
    std::optional<Reading> lastReading_;
    std::optional<QPointF> pointer_;
    /// Several signals tell of one change; this runs `refresh` once for them all.
    QTimer refreshing_;
    Qt::CursorShape cursor_ = Qt::ArrowCursor;
};

} // namespace inkfrost
