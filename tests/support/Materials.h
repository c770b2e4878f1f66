#pragma once

#include <inkfrost/Material.h>

// Materials to test with.
namespace inkfrost::testing {

struct Preset {
    /// Such as "toon/cel".
    std::string name;
    Material material;
};
/// Every preset, sorted by name.
std::vector<Preset> allPresets();
Material presetNamed(const std::string& name);

/// With every number that has a slider at that slider's low or high end.
Material withSlidersAt(Material material, bool high);

using Inputs = std::map<std::string, Input>;
/// Adds a node, and returns its first output.
Link addWired(Material& material, std::string_view type, const Inputs& inputs = {});
/// A gamma material of one node, whose output of that name, or else its first, is shown as the colour.
Material showingNode(std::string_view type, const Inputs& inputs = {}, const std::string& output = {});

/// A valid graph of random nodes, values and wires. The seed decides it.
Material randomMaterial(unsigned seed, int nodeCount = 14);

} // namespace inkfrost::testing
