#include "renderer/scene/Clips.h"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

namespace inkfrost {
namespace {

using Track = Model::Track;

glm::dquat asRotation(const std::vector<double>& xyzw) {
    return glm::normalize(glm::dquat(xyzw[3], xyzw[0], xyzw[1], xyzw[2]));
}

} // namespace

std::vector<double> trackValue(const Track& track, float seconds) {
    const bool cubic = track.interpolation == Track::Interpolation::CubicSpline;
    const std::size_t width = track.width();
    // A spline's key is its tangent coming in (-1), its value (0), and its tangent going out (1).
    const auto key = [&](std::size_t index, int part = 0) {
        const float* first = &track.values[(cubic ? 3 * index + 1 + part : index) * width];
        return std::vector<double>(first, first + width);
    };
    const std::size_t next = std::upper_bound(track.times.begin(), track.times.end(), seconds) - track.times.begin();
    if (next == 0) return key(0);
    if (next == track.times.size() || track.interpolation == Track::Interpolation::Step) return key(next - 1);

    const double span = track.times[next] - track.times[next - 1];
    const double t = span > 0 ? (seconds - track.times[next - 1]) / span : 0;
    std::vector<double> value = key(next - 1);
    const std::vector<double> end = key(next);
    if (cubic) {
        const std::vector<double> out = key(next - 1, 1), in = key(next, -1);
        for (std::size_t i = 0; i < width; ++i)
            value[i] =
                std::lerp(value[i], end[i], t * t * (3 - 2 * t)) + span * t * (1 - t) * ((1 - t) * out[i] - t * in[i]);
    } else if (track.property == Track::Property::Rotation) {
        const glm::dquat turn = glm::slerp(asRotation(value), asRotation(end), t);
        value = {turn.x, turn.y, turn.z, turn.w};
    } else {
        for (std::size_t i = 0; i < width; ++i) value[i] = std::lerp(value[i], end[i], t);
    }
    return value;
}

NodeStates nodeStates(const Model& model, const Model::Clip* clip, float seconds) {
    NodeStates states;
    for (const Model::Node& node : model.nodes) {
        states.transforms.push_back(node.matrix ? *node.matrix : node.transform.matrix());
        states.weights.emplace_back(node.weights)
            .resize(node.object < 0 ? 0 : model.objects[node.object].morphNames.size());
    }
    if (!clip) return states;
    const float time = clip->length > 0 ? seconds - clip->length * std::floor(seconds / clip->length) : 0;
    std::vector<std::optional<Model::Transform>> driven(model.nodes.size());
    for (const Track& track : clip->tracks) {
        const std::vector<double> value = trackValue(track, time);
        if (!std::ranges::all_of(value, [](double number) { return std::isfinite(number); })) continue;
        if (track.property == Track::Property::Weights) {
            std::vector<float>& weights = states.weights[track.node];
            std::copy_n(value.begin(), std::min(value.size(), weights.size()), weights.begin());
            continue;
        }
        std::optional<Model::Transform>& transform = driven[track.node];
        if (!transform) transform = model.nodes[track.node].transform;
        if (track.property == Track::Property::Rotation)
            transform->rotation = asRotation(value);
        else
            (track.property == Track::Property::Scale ? transform->scale : transform->translation) = {
                value[0], value[1], value[2]};
    }
    for (std::size_t node = 0; node < driven.size(); ++node)
        if (const std::optional<Model::Transform>& transform = driven[node])
            states.transforms[node] = transform->matrix();
    return states;
}

} // namespace inkfrost
