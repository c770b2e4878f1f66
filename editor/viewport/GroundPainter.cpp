#include "editor/viewport/GroundPainter.h"

#include <glm/glm.hpp>
#include "editor/document/StageTools.h"
#include "editor/viewport/Gizmos.h"
#include "editor/viewport/ScenePicking.h"

namespace inkfrost {

GroundPainter::GroundPainter(Viewport& viewport, ViewOverlay& overlay)
    : viewport_(viewport), context_(viewport.state().context()), overlay_(overlay) {
    connect(&context_.stageTools, &StageTools::changed, this, [this] {
        if (!hasTool()) overlay_.setBrushCircle({});
    });
}

bool GroundPainter::hasTool() const {
    return context_.stageTools.tool() != StageTools::Tool::None;
}

std::optional<glm::vec3> GroundPainter::pointAt(QPointF place) const {
    const auto hit = hitIn(viewport_.scene(), rayThrough(context_.stage.current().camera, place, viewport_.size()));
    return hit ? std::optional(hit->position) : std::nullopt;
}

void GroundPainter::hover(const std::optional<QPointF>& place) {
    if (!hasTool()) return;
    QPolygonF ring;
    const auto point =
        place && context_.stageTools.tool() != StageTools::Tool::DrawPath ? pointAt(*place) : std::nullopt;
    for (const glm::vec3 around : point ? circleAround(*point, context_.stageTools.radius()) : std::vector<glm::vec3>())
        if (const auto shown = placeInView(context_.stage.current().camera, around, viewport_.size())) ring << *shown;
    overlay_.setBrushCircle(ring.boundingRect());
}

Gesture GroundPainter::begin(QPointF place) {
    StageTools& tools = context_.stageTools;
    if (tools.tool() == StageTools::Tool::DrawPath) {
        if (const auto point = pointAt(place)) {
            tools.editSelected(tr("Draw Path"), [&](StageModel& model) {
                if (model.path.points.empty()) model.path.points.emplace_back(0);
                model.path.points.push_back(glm::round((*point - model.position) * 100.F) / 100.F);
            });
        }
        return {[](QPointF, QPointF) {}, [](bool) {}, Qt::CrossCursor};
    }
    edit_.begin(context_.stage, tr("Brush Snow"));
    lastDab_.reset();
    dabAt(place);
    return {[this](QPointF, QPointF to) { dabAt(to); }, [this](bool keep) { edit_.end(keep); }, Qt::CrossCursor};
}

void GroundPainter::dabAt(QPointF place) {
    constexpr int kMostDabsAtOnce = 64;
    hover(place);
    const auto point = pointAt(place);
    if (!point) return;
    const glm::vec2 here(point->x, point->z);
    const float radius = context_.stageTools.radius(), spacing = radius / 3;
    const int steps = lastDab_ ? static_cast<int>(glm::distance(*lastDab_, here) / spacing) : 1;
    if (steps == 0) return;
    const auto tool = static_cast<SnowStroke::Tool>(static_cast<int>(context_.stageTools.tool()) -
                                                    static_cast<int>(StageTools::Tool::AddSnow));
    edit_.preview([&](Stage& stage) {
        if (!lastDab_) stage.snowStrokes.push_back({tool, radius});
        // A longer leap is from a roof to the ground behind it.
        for (int step = steps > kMostDabsAtOnce ? steps : 1; step <= steps; ++step)
            stage.snowStrokes.back().dabs.push_back(
                glm::round(glm::mix(lastDab_.value_or(here), here, static_cast<float>(step) / steps) * 100.F) / 100.F);
    });
    lastDab_ = here;
}

} // namespace inkfrost
