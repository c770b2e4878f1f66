#include "editor/document/RampStroke.h"

#include "renderer/ramp/Sampling.h"

namespace inkfrost {
namespace {

std::optional<Brush::Kind> brushKindOf(RampTools::Tool tool) {
    switch (tool) {
        case RampTools::Tool::Brush:
            return Brush::Kind::Paint;
        case RampTools::Tool::Eraser:
            return Brush::Kind::Erase;
        case RampTools::Tool::Smudge:
            return Brush::Kind::Smudge;
        case RampTools::Tool::Fill:
            return Brush::Kind::Fill;
        default:
            return std::nullopt;
    }
}

QString strokeLabel(RampTools::Tool tool) {
    switch (tool) {
        case RampTools::Tool::Edges:
            return RampStroke::tr("Move Band Edge");
        case RampTools::Tool::Eraser:
            return RampStroke::tr("Erase Paint");
        case RampTools::Tool::Smudge:
            return RampStroke::tr("Smudge Ramp");
        case RampTools::Tool::Fill:
            return RampStroke::tr("Fill Band");
        default:
            return RampStroke::tr("Paint Ramp");
    }
}

const Ramp* rampToStroke(const Document& document, const std::string& name) {
    const auto found = document.material().ramps.find(name);
    return found == document.material().ramps.end() || found->second.rows.empty() ? nullptr : &found->second;
}

} // namespace

std::optional<BandEdge> RampStroke::edgeAt(const Document& document, float u, float v, float reach) const {
    const Ramp* ramp = rampToStroke(document, tools_.settings().ramp);
    return ramp ? bandEdgeNear(ramp->rows[rowAt(*ramp, v)], u, reach) : std::nullopt;
}

bool RampStroke::begin(Document& document, float u, float v, float pressure, float edgeReach) {
    document.history().finishEdit();
    settings_ = tools_.settings();
    const Ramp* ramp = rampToStroke(document, settings_.ramp);
    if (!ramp || settings_.tool == RampTools::Tool::Stops) return false;
    before_ = *ramp;
    stroke_.reset();
    edge_.reset();
    if (const auto kind = brushKindOf(settings_.tool)) {
        stroke_.emplace(before_, Brush{*kind, settings_.color, settings_.size, settings_.hardness, settings_.opacity});
    } else if (settings_.tool == RampTools::Tool::Edges) {
        edge_ = edgeAt(document, u, v, edgeReach);
        if (!edge_) return false;
        grabbedAt_ = u;
    }
    settings_.row = rowAt(before_, v);
    tools_.setSettings(settings_);
    edit_.begin(document, strokeLabel(settings_.tool));
    move(u, v, pressure);
    return true;
}

void RampStroke::move(float u, float v, float pressure) {
    if (!isActive()) return;
    if (stroke_) {
        stroke_->lineTo({u, v, pressure});
        show(stroke_->result());
    } else if (edge_) {
        Ramp ramp = before_;
        ramp.rows[settings_.row] = moveBandEdge(before_.rows[settings_.row], *edge_, u - grabbedAt_);
        show(ramp);
    } else {
        setColor(toColor({glm::vec3(evaluate(before_, u, v)), 1}));
    }
}

void RampStroke::lift() {
    if (stroke_) stroke_->lift();
}

void RampStroke::cancel() {
    if (isActive() && settings_.tool == RampTools::Tool::Eyedropper) setColor(settings_.color);
    edit_.cancel();
}

void RampStroke::show(const Ramp& ramp) {
    const Ramp* shown = rampToStroke(*edit_.target(), settings_.ramp);
    if (shown && *shown != ramp && isWithinLimits(ramp))
        edit_.preview([&](Material& material) { material.ramps[settings_.ramp] = ramp; });
}

void RampStroke::setColor(Color color) {
    RampTools::Settings settings = tools_.settings();
    settings.color = color;
    tools_.setSettings(settings);
}

} // namespace inkfrost
