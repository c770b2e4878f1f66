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
    end();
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
    document_ = &document;
    move(u, v, pressure);
    return true;
}

void RampStroke::move(float u, float v, float pressure) {
    if (!document_) return;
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

void RampStroke::end() {
    Document* document = std::exchange(document_, nullptr);
    if (!document) return;
    switch (settings_.tool) {
        case RampTools::Tool::Edges:
            return document->commit(tr("Move Band Edge"));
        case RampTools::Tool::Brush:
            return document->commit(tr("Paint Ramp"));
        case RampTools::Tool::Eraser:
            return document->commit(tr("Erase Paint"));
        case RampTools::Tool::Smudge:
            return document->commit(tr("Smudge Ramp"));
        case RampTools::Tool::Fill:
            return document->commit(tr("Fill Band"));
        default:
            return;
    }
}

void RampStroke::cancel() {
    Document* document = std::exchange(document_, nullptr);
    if (!document) return;
    if (settings_.tool == RampTools::Tool::Eyedropper)
        setColor(settings_.color);
    else
        document->cancel();
}

void RampStroke::show(const Ramp& ramp) {
    const Ramp* shown = rampToStroke(*document_, settings_.ramp);
    if (shown && *shown != ramp && isWithinLimits(ramp))
        document_->preview([&](Material& material) { material.ramps[settings_.ramp] = ramp; });
}

void RampStroke::setColor(Color color) {
    RampTools::Settings settings = tools_.settings();
    settings.color = color;
    tools_.setSettings(settings);
}

} // namespace inkfrost
