#include "tests/support/Materials.h"

#include <algorithm>
#include <random>

#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

// Only the generator's raw numbers are the same in every standard library.
Value randomValue(const PortDefinition& port, std::mt19937& random) {
    const auto share = [&] { return static_cast<float>(random() % 9) / 8; };
    switch (port.type) {
        case ValueType::Number:
            return port.range.x + (port.range.y - port.range.x) * share();
        case ValueType::Color:
            return toColor({share(), share(), share(), 1});
        case ValueType::Vector:
            return glm::vec3{share(), share(), share()} * 2.F - 1.F;
        case ValueType::Uv:
            return glm::vec2{share(), share()};
        case ValueType::Choice:
            return port.options[random() % port.options.size()].name;
        default:
            return random() % 4 == 0;
    }
}

void feedRandomly(Material& material, const InputId& input, const std::vector<Link>& outputs, std::mt19937& random) {
    const PortDefinition& port = *inputDefinition(material, input);
    const bool isColor = port.name == "color" || port.name == "outline";
    if (port.wireable && (isColor || random() % 3 == 0)) {
        // The latest that fits, give or take a few, so that most nodes reach the Output.
        const std::size_t skipped = isColor ? 0 : random() % 5;
        for (std::size_t back = skipped; back < outputs.size(); ++back) {
            const Link& from = outputs[outputs.size() - 1 - back];
            if (wireFault(material, from, input) == WireFault::None) return connectPorts(material, from, input);
        }
    }
    const bool hasValue = port.type < ValueType::Texture && port.type != ValueType::Outline;
    if (!hasValue || !port.defaultContext.empty()) return;
    setInput(material, input, randomValue(port, random));
    if (random() % 6 == 0)
        exposeInput(material, input, port.type == ValueType::Choice ? input.node + port.name : port.name);
}

} // namespace

std::vector<Preset> allPresets() {
    const std::filesystem::path folder = sourcePath("materials");
    std::vector<Preset> presets;
    for (std::filesystem::path file : std::filesystem::recursive_directory_iterator(folder)) {
        if (file.extension() != ".json") continue;
        Material material = loadMaterial(file);
        presets.push_back({relativePath(file.replace_extension(), folder), std::move(material)});
    }
    std::ranges::sort(presets, {}, &Preset::name);
    return presets;
}

Material presetNamed(const std::string& name) {
    return loadMaterial(sourcePath("materials/" + name + ".json"));
}

Material withSlidersAt(Material material, bool high) {
    for (const Node& node : std::vector(material.nodes)) {
        for (const PortDefinition& port : definitionOf(material, node)->inputs) {
            if (port.type != ValueType::Number || !port.defaultContext.empty() || linkInto(node, port.name)) continue;
            const Parameter* parameter = parameterOf(material, node, port.name);
            const glm::vec2 range = parameter ? parameter->range.value_or(port.range) : port.range;
            setInput(material, {node.id, port.name}, high ? range.y : range.x);
        }
    }
    return material;
}

Link addWired(Material& material, std::string_view type, const Inputs& inputs) {
    const std::string id = addNode(material, type, {});
    for (const auto& [port, input] : inputs) {
        if (!inputDefinition(material, {id, port})) throw Error(std::string(type) + " has no input " + port);
        material.node(id)->inputs[port] = input;
    }
    const auto& outputs = definitionOf(material, *material.node(id))->outputs;
    return {id, outputs.empty() ? "" : outputs.front().name};
}

Material showingNode(std::string_view type, const Inputs& inputs, const std::string& output) {
    Material material{.colorSpace = ColorSpace::Gamma};
    addWired(material, kOutputNode);
    Link shown = addWired(material, type, inputs);
    if (!output.empty()) shown.port = output;
    const ValueType kind = outputDefinition(material, shown)->type;
    if (kind == ValueType::Vector) shown = addWired(material, "vector_to_color", {{"direction", shown}});
    if (kind == ValueType::Uv) shown = {addWired(material, "split_uv", {{"uv", shown}}).node, "color"};
    connectPorts(material, shown, {"output", kind == ValueType::Outline ? "outline" : "color"});
    return material;
}

Material randomMaterial(unsigned seed, int nodeCount) {
    std::mt19937 random(seed);
    Material material{.name = "Random " + std::to_string(seed), .colorSpace = static_cast<ColorSpace>(random() % 2)};
    const auto& all = material.catalogue->all();
    std::vector<Link> outputs;
    for (int left = nodeCount; left > 0; --left) {
        const NodeDefinition* definition = &std::next(all.begin(), random() % all.size())->second;
        if (definition->type == kOutputNode || definition->type == kGroupNode || (left == 2 && seed % 2 == 0))
            definition = material.catalogue->find(kOutlineNode);
        if (left == 1) definition = material.catalogue->find(kOutputNode);
        const std::string id = addNode(material, definition->type, {(nodeCount - left) * 260, 0});
        definition = definitionOf(material, *material.node(id));
        for (const PortDefinition& port : definition->inputs) feedRandomly(material, {id, port.name}, outputs, random);
        material.node(id)->muted = left > 1 && random() % 12 == 0;
        for (const PortDefinition& port : definition->outputs) outputs.push_back({id, port.name});
    }
    return material;
}

} // namespace inkfrost::testing
