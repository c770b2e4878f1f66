#include "editor/viewport/ViewState.h"

#include <algorithm>
#include <set>

#include "editor/document/LiveScene.h"
#include "editor/document/ShownModel.h"
#include "editor/document/StageDocument.h"
#include "editor/document/StageTools.h"
#include "editor/io/Turntable.h"
#include "renderer/material/Edits.h"
#include "renderer/material/Groups.h"
#include "renderer/scene/Rig.h"

namespace inkfrost {
namespace {

constexpr int kTickMilliseconds = 16;
constexpr float kTurnDegreesPerSecond = 40;

/// True if a Time node feeds the output.
bool readsTime(const Material& material) {
    const auto isTime = [](const Node& node) { return node.type == "time" && !node.muted; };
    if (std::ranges::none_of(material.nodes, isTime)) return false;
    std::set<const Node*> seen;
    std::vector<const Node*> open{outputNode(material)};
    while (!open.empty()) {
        const Node* node = open.back();
        open.pop_back();
        if (!node || !seen.insert(node).second) continue;
        if (isTime(*node)) return true;
        for (const auto& [port, input] : node->inputs)
            if (const auto* link = std::get_if<Link>(&input)) open.push_back(material.node(link->node));
    }
    return false;
}

} // namespace

ViewState::ViewState(const ViewContext& context, QObject* parent) : QObject(parent), context_(context) {
    clock_.setInterval(kTickMilliseconds);
    connect(&clock_, &QTimer::timeout, this, &ViewState::advance);
    connect(&context.scene, &LiveScene::changed, this, [this] {
        findTime();
        Q_EMIT sceneChanged();
    });
    findTime();
}

Scene ViewState::scene() const {
    return atThisMoment(context_.scene.shown());
}

Subject ViewState::subject(bool selectionOnly) const {
    const Stage& stage = context_.stage.current();
    const Subject first = subjectOf(*context_.model.mesh(), stage.model);
    if (stage.models.empty()) return first;
    const std::vector<int>& selected = context_.stageTools.selected();
    Scene level = context_.scene.shown();
    for (int index = 0; selectionOnly && !selected.empty() && index < std::ssize(level.objects); ++index) {
        SceneObject& object = level.objects[index];
        object.visible = std::ranges::binary_search(selected, index - 1);
        object.transform = transformAt(object, seconds_);
        object.path = {};
    }
    return subjectOf(level);
}

Scene ViewState::atThisMoment(Scene scene) const {
    scene.time = seconds_;
    scene.stage.camera = context_.stage.current().camera;
    SceneObject& object = scene.objects.front();
    object.pose = knownPart(*object.mesh, context_.stage.current().model.pose);
    return turned(std::move(scene), degrees_);
}

void ViewState::setTurning(bool turning) {
    turning_ = turning;
    updateClock();
    if (turning) return;
    degrees_ = 0;
    Q_EMIT sceneChanged();
}

void ViewState::setPlaying(bool playing) {
    playing_ = playing;
    updateClock();
}

void ViewState::setSeconds(float seconds) {
    seconds_ = seconds;
    Q_EMIT sceneChanged();
}

void ViewState::setHeld(bool held) {
    held_ = held;
    updateClock();
}

void ViewState::findTime() {
    const Scene shown = context_.scene.shown();
    bool uses = shown.stage.weather.snowfall > 0;
    std::set<std::shared_ptr<const Material>> materials;
    for (const SceneObject& object : shown.objects) {
        if (!object.visible) continue;
        uses |= !object.pose.animation.empty() || object.path.points.size() > 1;
        materials.insert(object.materials.begin(), object.materials.end());
    }
    uses |= std::ranges::any_of(materials, [](const auto& material) { return readsTime(*withoutGroups(material)); });
    if (uses == usesTime_) return;
    usesTime_ = uses;
    seconds_ = 0;
    updateClock();
    Q_EMIT usesTimeChanged();
}

void ViewState::updateClock() {
    if (held_ || !(turning_ || (playing_ && usesTime_))) {
        clock_.stop();
    } else if (!clock_.isActive()) {
        sinceTick_.start();
        clock_.start();
    }
}

void ViewState::advance() {
    const float elapsed = sinceTick_.restart() / 1000.0F;
    if (turning_) degrees_ = std::fmod(degrees_ + elapsed * kTurnDegreesPerSecond, 360.0F);
    if (playing_ && usesTime_) seconds_ += elapsed;
    Q_EMIT sceneChanged();
}

void ViewState::takeSnapshot() {
    snapshot_ = context_.scene.shown();
    wipe_ = 0.5;
    Q_EMIT snapshotChanged();
}

void ViewState::dropSnapshot() {
    snapshot_.reset();
    Q_EMIT snapshotChanged();
}

std::optional<Scene> ViewState::snapshot() const {
    if (!snapshot_) return std::nullopt;
    return atThisMoment(*snapshot_);
}

void ViewState::setWipe(double wipe) {
    wipe_ = std::clamp(wipe, 0.0, 1.0);
    Q_EMIT wipeChanged();
}

} // namespace inkfrost
