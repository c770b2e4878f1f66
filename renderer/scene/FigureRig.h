#pragma once

#include <array>

#include "renderer/scene/Model.h"

namespace inkfrost {

enum class FoxPiece { Head, Ears, Body, Forelegs, HindLegs, Tail };
std::array<Model::Influence, 2> foxInfluences(FoxPiece piece, glm::vec3 position);

/// The built-in figure's joints and clips, and two objects with no triangles yet: the fox, and its scarf.
Model foxSkeleton();

} // namespace inkfrost
