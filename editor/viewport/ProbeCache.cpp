#include "editor/viewport/ProbeCache.h"

#include <algorithm>

#include "editor/document/ImageCache.h"
#include "editor/document/RampTools.h"
#include "editor/document/Slots.h"
#include "editor/document/Tabs.h"

namespace inkfrost {
namespace {

constexpr int kRestMilliseconds = 60;
constexpr double kMostProbePixels = 160'000;
constexpr int kHistogramBins = 96;

/// True if the two read their ramps at the same places, whatever colours those hold and wherever their nodes lie.
bool readAlike(const std::shared_ptr<const Material>& first, const std::shared_ptr<const Material>& second) {
    if (first == second) return true;
    const auto sameNode = [](const Node& a, const Node& b) {
        return a.id == b.id && a.type == b.type && a.muted == b.muted && a.inputs == b.inputs && a.source == b.source;
    };
    return first && second && first->colorSpace == second->colorSpace && first->parameters == second->parameters &&
           first->masks == second->masks && std::ranges::equal(first->nodes, second->nodes, sameNode);
}

} // namespace

ProbeCache::ProbeCache(Viewport& viewport)
    : QObject(&viewport), viewport_(viewport), context_(viewport.state().context()) {
    rest_.setSingleShot(true);
    rest_.setInterval(kRestMilliseconds);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (!viewport_.isVisible() || viewport_.state().isMoving()) return;
        if (viewport_.inGesture())
            rest_.start();
        else if (!map_)
            askForMap();
    });
    connect(&viewport, &Viewport::redrawRequested, this, &ProbeCache::review);
    connect(&viewport, &Viewport::resized, this, &ProbeCache::review);
    connect(&viewport, &Viewport::frameSwapped, this, [this] {
        // Every repaint of the window comes here, and must not put the probe off.
        if (!map_ && !rest_.isActive() && viewport_.trouble().isEmpty()) rest_.start();
    });
    connect(&context_.tabs, &Tabs::switched, this, &ProbeCache::review);
    connect(&context_.rampTools, &RampTools::settingsChanged, this, &ProbeCache::review);
    connect(&context_.images, &ImageCache::changed, this, &ProbeCache::invalidate);
}

ProbeCache::Basis ProbeCache::basis() const {
    Basis basis{viewport_.scene(), viewport_.size(), nullptr, context_.rampTools.settings().ramp};
    const SceneObject& model = basis.scene.objects.front();
    for (std::size_t part = 0; part < std::min(model.mesh->parts.size(), model.materials.size()); ++part) {
        if (&context_.slots.documentOf(static_cast<int>(part)) == &context_.tabs.front())
            basis.material = model.materials[part];
    }
    if (!basis.material || !basis.material->ramps.contains(basis.ramp)) basis.ramp.clear();
    return basis;
}

bool ProbeCache::equivalent(const Basis& first, const Basis& second) {
    const SceneObject &a = first.scene.objects.front(), &b = second.scene.objects.front();
    const auto drawnAlike = [&](const auto& one, const auto& other) {
        return (one == first.material) == (other == second.material) && readAlike(one, other);
    };
    return first.size == second.size && first.ramp == second.ramp && first.scene.stage == second.scene.stage &&
           first.scene.time == second.scene.time &&
           std::ranges::equal(first.scene.objects, second.scene.objects, {}, &SceneObject::mesh, &SceneObject::mesh) &&
           a.transform == b.transform && std::ranges::equal(a.materials, b.materials, drawnAlike);
}

void ProbeCache::review() {
    if (!map_ || !equivalent(probed_, basis())) invalidate();
}

void ProbeCache::invalidate() {
    awaited_ = 0;
    rest_.start();
    if (!map_) return;
    map_.reset();
    probed_ = {};
    Q_EMIT mapChanged();
}

void ProbeCache::probe(const Basis& basis, const std::function<void(std::shared_ptr<const ViewMap>)>& done) {
    const double scale = std::min(1.0, std::sqrt(kMostProbePixels / (basis.size.width() * basis.size.height())));
    const QSize size = (basis.size * scale).expandedTo({1, 1});
    viewport_.probe({size.width(), size.height()}, basis.ramp.empty() ? nullptr : basis.material.get(), basis.ramp,
                    [this, done, viewSize = basis.size](std::optional<Probe> found) {
                        probeCount_ += found.has_value();
                        done(found ? std::make_shared<const ViewMap>(std::move(*found), viewSize) : nullptr);
                    });
}

void ProbeCache::askForMap() {
    if (awaited_ != 0) return;
    probed_ = basis();
    probe(probed_, [this, request = awaited_ = ++requests_](std::shared_ptr<const ViewMap> map) {
        if (request != awaited_) return;
        awaited_ = 0;
        map_ = std::move(map);
        context_.rampTools.setHistogram(map_ ? map_->histogram(kHistogramBins) : std::vector<float>{});
        if (map_) Q_EMIT mapChanged();
    });
}

std::shared_ptr<const ViewMap> ProbeCache::requireMap() {
    if (map_) return map_;
    askForMap();
    viewport_.finishWork();
    return map_;
}

std::string ProbeCache::rampAt(QPointF place) {
    Basis trial = basis();
    if (!trial.material) return {};
    const std::string edited = trial.ramp;
    std::string best;
    float most = 0;
    for (const auto& [name, ramp] : trial.material->ramps) {
        trial.ramp = name;
        std::shared_ptr<const ViewMap> found;
        if (name == edited) {
            found = requireMap();
        } else {
            probe(trial, [&](std::shared_ptr<const ViewMap> map) { found = std::move(map); });
            viewport_.finishWork();
        }
        if (!found || !found->readingAt(place) || found->weightAt(place) <= most) continue;
        most = found->weightAt(place);
        best = name;
    }
    return best;
}

} // namespace inkfrost
