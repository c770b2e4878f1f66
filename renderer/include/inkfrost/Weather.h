#pragma once

#include <inkfrost/Basics.h>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <vector>

namespace inkfrost {

/// What drives every snow material of a scene. Changing a number compiles nothing. See docs/levels.md.
struct Weather {
    /// Multiplies each material's amount; past 1, its depth too.
    float amount = 1;
    /// At 1, all has melted.
    float melt = 0;
    /// Where it blows to, along X and Z, in metres a second.
    glm::vec2 wind{0};
    /// How thickly flakes fall, from 0 to 1.
    float snowfall = 0;
    /// The length of the longest, in metres.
    float icicles = 0;
    /// Seconds until a footprint has filled in; at 0 there are none.
    float refill = 30;
    /// Snow is built as caps, measured in metres. Unset, it is for a stage with `models`, or over 5 m across.
    std::optional<bool> caps;
    /// The most triangles into which the top of one mesh's caps is split.
    int budget = 400'000;
    UnknownKeys unknown;
    bool operator==(const Weather&) const = default;
};

/// Melts the snow round it, and leaves a wet ring.
struct HeatSource {
    glm::vec3 position{0};
    float radius = 2;
    UnknownKeys unknown;
    bool operator==(const HeatSource&) const = default;
};

inline constexpr int kMaxHeatSources = 16;

/// Dabs of the snow brush, which reach all that lies above and below them.
struct SnowStroke {
    enum class Tool { Add, Clear, Smooth };

    Tool tool = Tool::Add;
    float radius = 1;
    /// Along X and Z.
    std::vector<glm::vec2> dabs;
    UnknownKeys unknown;
    bool operator==(const SnowStroke&) const = default;
};

} // namespace inkfrost
