#pragma once

#include <inkfrost/Stage.h>
#include "renderer/support/Json.h"

namespace inkfrost {

// What the two halves of the stage's format share.

inline constexpr float kSmallestLength = 1e-6F, kLargestLength = 1e6F;

float numberWithin(const JsonField& field, float lowest, float highest);
glm::vec3 stageVector(const JsonField& field);

/// The keys that version 2 added for a level's air and snow.
void readClimate(const JsonField& root, Stage& stage);
void writeClimate(const Stage& stage, Json& root);

} // namespace inkfrost
