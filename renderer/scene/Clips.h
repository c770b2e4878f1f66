#pragma once

#include "renderer/scene/Model.h"

namespace inkfrost {

/// A track's value at this time, as glTF defines it. Outside its keys it holds the nearest.
std::vector<double> trackValue(const Model::Track& track, float seconds);

/// Each node's own transform and morph weights at one moment.
struct NodeStates {
    std::vector<glm::dmat4> transforms;
    /// As many for each node as its object has morphs.
    std::vector<std::vector<float>> weights;
};
/// At rest if there is no clip. The clip loops.
NodeStates nodeStates(const Model& model, const Model::Clip* clip, float seconds);

} // namespace inkfrost
