#include "editor/viewport/ModelPainter.h"

#include "editor/document/Messages.h"
#include "editor/document/RampTools.h"
#include "editor/document/Slots.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "renderer/ramp/Sampling.h"

namespace inkfrost {
namespace {

using Tool = RampTools::Tool;

/// How much of the ramp lights up for a pointer on the strip that holds no brush.
constexpr float kPointerBandWidth = 0.05F;
/// Beyond this a ramp is noise, and a line for each edge would hide the model.
constexpr std::size_t kMostEdgeLines = 12;

bool isBrush(Tool tool) {
    return tool == Tool::Brush || tool == Tool::Eraser || tool == Tool::Smudge;
}

void chooseTool(RampTools& tools, Tool tool) {
    RampTools::Settings settings = tools.settings();
    settings.tool = tool;
    tools.setSettings(settings);
}

} // namespace

ModelPainter::ModelPainter(Viewport& viewport, ProbeCache& probes, ViewOverlay& overlay)
    : QObject(&viewport),
      state_(viewport.state()),
      context_(state_.context()),
      tools_(context_.rampTools),
      probes_(probes),
      overlay_(overlay),
      stroke_(tools_) {
    refreshing_.setSingleShot(true);
    connect(&refreshing_, &QTimer::timeout, this, &ModelPainter::refresh);
    const auto refreshSoon = [this] { refreshing_.start(); };
    connect(&probes, &ProbeCache::mapChanged, this, refreshSoon);
    connect(&tools_, &RampTools::settingsChanged, this, refreshSoon);
    connect(&tools_, &RampTools::hoverChanged, this, [this] {
        if (!pointer_) refreshing_.start();
    });
    connect(&context_.tabs, &Tabs::materialChanged, this, refreshSoon);
    connect(&context_.tabs, &Tabs::switched, this, [this] { end(false); });
}

const Ramp* ModelPainter::editedRamp() const {
    const auto& ramps = context_.tabs.front().material().ramps;
    const auto found = ramps.find(tools_.settings().ramp);
    return found == ramps.end() || found->second.rows.empty() ? nullptr : &found->second;
}

void ModelPainter::hover(const std::optional<QPointF>& place) {
    pointer_ = place;
    refreshing_.start();
}

bool ModelPainter::turnToRampAt(QPointF place) {
    const auto map = probes_.requireMap();
    const int part = map ? map->partAt(place) : -1;
    if (part < 0) return false;
    if (map->readingAt(place)) return true;

    context_.tabs.show(context_.slots.documentOf(part));
    RampTools::Settings settings = tools_.settings();
    const std::string ramp = probes_.rampAt(place);
    if (ramp.empty()) {
        Q_EMIT context_.messages.notice(
            context_.tabs.front().material().ramps.empty()
                ? tr("This material has no ramp to paint. Add a Ramp Lighting node, or choose a toon preset.")
                : tr("No ramp colours the model at that place."));
        return false;
    }
    if (ramp != settings.ramp) settings.row = 0;
    settings.ramp = ramp;
    tools_.setSettings(settings);
    Q_EMIT context_.messages.notice(tr("Now editing the ramp “%1” of %2, which colours that place.")
                                        .arg(toQString(ramp), context_.tabs.front().title()));
    return true;
}

bool ModelPainter::begin(QPointF place, const Pen& pen) {
    if (tool() == Tool::Stops || !turnToRampAt(place)) return false;
    auto map = probes_.requireMap();
    lastReading_ = map ? map->readingAt(place) : std::nullopt;
    if (!lastReading_) return false;

    const Tool chosen = tool();
    if (pen.eraser && isBrush(chosen)) chooseTool(tools_, Tool::Eraser);
    const bool begun = stroke_.begin(context_.tabs.front(), lastReading_->u, lastReading_->v, pen.pressure);
    chooseTool(tools_, chosen);
    if (!begun) {
        Q_EMIT context_.messages.notice(tr("There is no band edge near that place. Drag one of the white lines."));
        return false;
    }
    strokeMap_ = std::move(map);
    state_.setHeld(true);
    hover(place);
    return true;
}

void ModelPainter::move(QPointF from, QPointF to, const Pen& pen) {
    if (!strokeMap_) return;
    if (isBrush(tool()))
        trace(from, to, pen.pressure);
    else if (const auto reading = strokeMap_->readingAt(to))
        stroke_.move(reading->u, reading->v, pen.pressure);
    hover(to);
}

void ModelPainter::trace(QPointF from, QPointF to, float pressure) {
    // A straight move in the view may go up the ramp and down again, or jump. Only its turns, and the ends of its
    // smooth runs, need be told to the stroke.
    const auto readings = strokeMap_->readingsAlong(from, to);
    const auto joined = [](const auto& a, const auto& b) { return a && b && ViewMap::continuous(*a, *b); };
    for (std::size_t i = 0; i < readings.size(); ++i) {
        const std::optional<Reading>& here = readings[i];
        const std::optional<Reading> before = std::exchange(lastReading_, here);
        const std::optional<Reading> after = i + 1 < readings.size() ? readings[i + 1] : std::nullopt;
        if (!joined(before, here)) stroke_.lift();
        if (!here) continue;
        const bool passing = before && after && joined(before, here) && joined(here, after) &&
                             (here->u > before->u) == (after->u > here->u) &&
                             (here->v > before->v) == (after->v > here->v);
        if (!passing) stroke_.move(here->u, here->v, pressure);
    }
}

void ModelPainter::end(bool keep) {
    if (!std::exchange(strokeMap_, nullptr)) return;
    if (keep)
        stroke_.end();
    else
        stroke_.cancel();
    state_.setHeld(false);
    refreshing_.start();
}

void ModelPainter::refresh() {
    const std::shared_ptr<const ViewMap> map = strokeMap_ ? strokeMap_ : probes_.map();
    const bool mapped = map && editedRamp();
    const std::optional<Reading> reading = mapped && pointer_ ? map->readingAt(*pointer_) : std::nullopt;
    shareHover(reading);

    const std::optional<RampTools::Hover>& hover = tools_.hover();
    if (reading)
        overlay_.setRampMarks(marksForPointer(*map, *reading));
    else if (mapped && hover && hover->source == RampTools::Hover::Source::Strip)
        overlay_.setRampMarks(marksForStrip(*map, {hover->u, hover->v}));
    else
        overlay_.setRampMarks({});
    overlay_.setPointerMark(pointerMark(map.get(), reading));

    Qt::CursorShape cursor = Qt::ArrowCursor;
    if (tool() != Tool::Edges && tool() != Tool::Stops && pointer_ && (!map || map->partAt(*pointer_) >= 0))
        cursor = Qt::CrossCursor;
    if (tool() == Tool::Edges &&
        (isWorking() || (reading && stroke_.edgeAt(context_.tabs.front(), reading->u, reading->v))))
        cursor = Qt::SizeAllCursor;
    if (std::exchange(cursor_, cursor) != cursor) Q_EMIT cursorChanged();
}

void ModelPainter::shareHover(const std::optional<Reading>& reading) {
    using Hover = RampTools::Hover;
    if (reading)
        tools_.setHover(Hover{Hover::Source::Model, reading->u, reading->v});
    else if (const auto& hover = tools_.hover(); hover && hover->source == Hover::Source::Model)
        tools_.setHover({});
}

ViewMap::Band ModelPainter::bandAround(Reading reading, float width) const {
    const Ramp& ramp = *editedRamp();
    const int rows = static_cast<int>(ramp.rows.size()), row = rowAt(ramp, reading.v);
    const auto between = [&](int first) { return (rowCentre(ramp, first) + rowCentre(ramp, first + 1)) / 2; };
    return {reading.u - width / 2, reading.u + width / 2, row > 0 ? between(row - 1) : 0,
            row + 1 < rows ? between(row) : 1};
}

ViewOverlay::RampMarks ModelPainter::marksForStrip(const ViewMap& map, Reading reading) const {
    // The marks would hide the very colours that a drag on the strip is changing.
    if (context_.tabs.front().isPreviewing()) return {};
    const ViewMap::Band band = bandAround(reading, isBrush(tool()) ? tools_.settings().size : kPointerBandWidth);
    return {map.mask(band, qRgba(255, 255, 255, 36), qRgba(12, 14, 20, 120)),
            map.linesAt(band.from, band) + map.linesAt(band.to, band),
            {}};
}

ViewOverlay::RampMarks ModelPainter::marksForPointer(const ViewMap& map, Reading reading) const {
    ViewOverlay::RampMarks marks;
    const ViewMap::Band band = bandAround(reading, tools_.settings().size);
    if (isWorking()) return marks;
    if (isBrush(tool())) marks.faintLines = map.linesAt(band.from, band) + map.linesAt(band.to, band);
    if (tool() != Tool::Edges) return marks;

    const std::optional<BandEdge> nearest = stroke_.edgeAt(context_.tabs.front(), reading.u, reading.v);
    if (nearest) marks.strongLines = map.linesAt(nearest->middle(), band);
    const Ramp& ramp = *editedRamp();
    const std::vector<BandEdge> edges = bandEdges(ramp.rows[rowAt(ramp, reading.v)]);
    if (edges.size() > kMostEdgeLines) return marks;
    for (const BandEdge& edge : edges)
        if (edge != nearest) marks.faintLines += map.linesAt(edge.middle(), band);
    return marks;
}

ViewOverlay::PointerMark ModelPainter::pointerMark(const ViewMap* map, const std::optional<Reading>& reading) const {
    if (!map || !pointer_ || tool() == Tool::Stops) return {};
    const int part = map->partAt(*pointer_);
    if (part < 0) return {};
    if (!reading) {
        const Document& assigned = context_.slots.documentOf(part);
        if (assigned.material().ramps.empty()) return {*pointer_, {}, tr("No ramp here")};
        if (&assigned != &context_.tabs.front())
            return {*pointer_, {}, tr("Another material: %1").arg(assigned.title())};
        if (!editedRamp()) return {};
        return {*pointer_, {}, tr("“%1” is not used here").arg(toQString(tools_.settings().ramp))};
    }
    switch (tool()) {
        case Tool::Edges:
            return {};
        case Tool::Brush:
        case Tool::Fill:
            return {*pointer_, toQColor(tools_.settings().color), {}};
        case Tool::Eyedropper:
            return {*pointer_, toQColor(toColor({glm::vec3(evaluate(*editedRamp(), reading->u, reading->v)), 1})), {}};
        default:
            return {*pointer_, kMarkPlate, {}};
    }
}

} // namespace inkfrost
