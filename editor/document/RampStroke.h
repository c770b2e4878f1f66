#pragma once

#include <QCoreApplication>

#include "editor/document/Document.h"
#include "editor/document/RampTools.h"
#include "renderer/ramp/BandEdges.h"
#include "renderer/ramp/Brush.h"

namespace inkfrost {

/// One gesture with the current ramp tool, on the strip or on the model: it shows live and undoes as one step.
/// Points are ramp coordinates. Calls with no gesture in progress do nothing.
class RampStroke {
    Q_DECLARE_TR_FUNCTIONS(RampStroke)
public:
    static constexpr float kEdgeReach = 0.15F;

    explicit RampStroke(RampTools& tools) : tools_(tools) {}

    /// Works on the ramp that the tools' settings name, and makes the row at `v` the current one.
    /// Returns false if there is nothing to do: no such ramp, the Stops tool, or no edge within `edgeReach`.
    bool begin(Document& document, float u, float v, float pressure = 1, float edgeReach = kEdgeReach);
    void move(float u, float v, float pressure = 1);
    /// The next point will not be joined to the last: for when the pointer leaves the model, or jumps a fold.
    void lift();
    void end() { edit_.commit(); }
    /// Puts back the ramp, or the colour from before the eyedropper.
    void cancel();
    bool isActive() const { return edit_.isOpen(); }

    /// The edge that the Edges tool would pick up here, for showing it under the pointer.
    std::optional<BandEdge> edgeAt(const Document& document, float u, float v, float reach = kEdgeReach) const;

private:
    void show(const Ramp& ramp);
    void setColor(Color color);

    RampTools& tools_;
    MaterialEdit edit_;
    RampTools::Settings settings_;
    Ramp before_;
    std::optional<Stroke> stroke_;
    std::optional<BandEdge> edge_;
    float grabbedAt_ = 0;
};

} // namespace inkfrost
