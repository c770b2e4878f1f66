#pragma once

#include <QCoreApplication>
#include <QImage>

#include "editor/ramp/RampCursor.h"
#include "editor/ramp/StripLayout.h"
#include "renderer/ramp/BandEdges.h"

namespace inkfrost {

/// What the strip shows besides the ramp itself.
struct StripMarks {
    /// Where the tool is, as ramp coordinates, whether the pointer or the keyboard put it there.
    std::optional<QPointF> tool;
    std::optional<BandEdge> edge;
    int litHandle = -1, litMidpoint = -1;
    bool focused = false;
};

class StripPainter {
    Q_DECLARE_TR_FUNCTIONS(StripPainter)
public:
    StripPainter(const RampCursor& cursor, const StripLayout& layout) : cursor_(cursor), layout_(layout) {}
    void paint(QPainter& painter, const StripMarks& marks);

private:
    void paintHeader(QPainter& painter, const StripMarks& marks) const;
    void paintColors(QPainter& painter);
    void paintRowLabels(QPainter& painter) const;
    void paintMarks(QPainter& painter, const StripMarks& marks) const;
    void paintLane(QPainter& painter, const StripMarks& marks) const;
    void paintHandle(QPainter& painter, int stop, bool lit) const;
    QString status(const StripMarks& marks) const;

    const RampCursor& cursor_;
    const StripLayout& layout_;
    /// The colours in view, and what they were made from.
    QImage picture_;
    Ramp pictured_;
    std::pair<float, float> picturedView_;
};

/// Whether the tool has a size.
bool usesBrushTip(RampTools::Tool tool);
/// Whether the colour picker belongs to the selected stop, not to the brush.
bool editsStops(RampTools::Tool tool);

} // namespace inkfrost
