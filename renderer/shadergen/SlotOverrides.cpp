#include "renderer/shadergen/SlotOverrides.h"

#include <algorithm>

#include "renderer/material/Graph.h"

namespace inkfrost {
namespace {

template <typename Type>
Type settingOf(const Material& material, const Node& node, std::string_view port) {
    return std::get<Type>(valueOf(material, node, *definitionOf(material, node)->input(port)));
}

bool drawsNodeOfType(const Material& material, std::string_view type) {
    const auto matches = [&](const Node& node) { return node.type == type && !node.muted; };
    return std::ranges::any_of(material.nodes, matches) &&
           std::ranges::any_of(Graph(material).upstream({outputNode(material)}),
                               [&](const Node* node) { return matches(*node); });
}

} // namespace

AlphaWiring alphaWiring(const Material& material) {
    const Node& output = *outputNode(material);
    const auto mode = settingOf<std::string>(material, output, "alpha_mode");
    const Link* alpha = linkInto(output, "alpha");
    if (mode == "opaque" || !alpha) return {};

    const Graph graph(material);
    AlphaWiring wiring;
    // Returns whether the wire is the alpha of a texture that holds colour, or of the model's.
    const auto follow = [&](const Link* link) {
        if (!link || link->port != "alpha") return false;
        const Node& node = *graph.node(link->node);
        if (node.muted) return false;
        if (node.type == "model_color") return true;
        if (node.type != "base_color" &&
            (node.type != "texture" || settingOf<std::string>(material, node, "usage") != "color"))
            return false;
        const auto file = settingOf<std::string>(material, node, "map");
        if (!file.empty()) wiring.files.insert(file);
        wiring.tiling = settingOf<glm::vec2>(material, node, "tiling");
        return !file.empty() || node.type == "base_color";
    };
    if (follow(alpha)) {
        if (mode == "cutout" && !linkInto(output, "alpha_cutoff"))
            wiring.plainCutoff = std::clamp(settingOf<float>(material, output, "alpha_cutoff"), 0.F, 1.F);
        return wiring;
    }
    for (const Node* node : graph.upstream({graph.node(alpha->node)}))
        for (const PortDefinition& port : graph.definition(*node)->inputs)
            if (!node->muted) follow(linkInto(*node, port.name));
    return wiring;
}

SlotSurface SlotOverrides::appliedTo(SlotSurface surface) const {
    if (!keepsAlpha) surface.alphaMode = AlphaMode::Opaque;
    if (!keepsVertexColors) surface.vertexColorsTint = false;
    if (!keepsEmission) surface.emission = glm::vec3(0);
    if (!keepsNormalScale) surface.normalScale = 1;
    surface.sides = sides.value_or(surface.sides);
    return surface;
}

TextureMapping SlotOverrides::appliedTo(TextureMapping mapping) const {
    if (!keepsUvs) mapping = {.sampler = mapping.sampler};
    for (int column = 0; column < 3; ++column) mapping.transform[column] *= tiling;
    mapping.transform[2] += offset;
    TextureSampler& sampler = mapping.sampler;
    if (wrap) sampler.wrapU = sampler.wrapV = *wrap;
    if (filter) sampler = {sampler.wrapU, sampler.wrapV, *filter, *filter};
    return mapping;
}

SlotOverrides slotOverrides(const Program& program, const Material& material) {
    const Node& output = *outputNode(material);
    const auto choice = [&](std::string_view port) { return settingOf<std::string>(material, output, port); };
    const auto keeps = [&](std::string_view port, bool graphHasItsOwn) {
        return choice(port) == "auto" ? !graphHasItsOwn : choice(port) == "model";
    };
    SlotOverrides overrides{
        .keepsAlpha = keeps("model_alpha", output.inputs.contains("alpha_mode")),
        .keepsVertexColors = keeps("vertex_colors", program.reads("vertex_color") || program.reads("vertex_alpha")),
        .keepsEmission = keeps("emission", drawsNodeOfType(material, "emission")),
        .keepsNormalScale = settingOf<bool>(material, output, "normal_scale"),
        .keepsUvs = choice("texture_uvs") == "model",
        .tiling = settingOf<glm::vec2>(material, output, "texture_tiling"),
        .offset = settingOf<glm::vec2>(material, output, "texture_offset")};

    // The backs of a model's faces would show through a graph's own blending, and change its look.
    if (settingOf<bool>(material, output, "two_sided"))
        overrides.sides = Sides::Both;
    else if (!keeps("sides", output.inputs.contains("two_sided") || choice("alpha_mode") == "blend"))
        overrides.sides = choice("sides") == "back" ? Sides::Back : Sides::Front;

    using Wrap = TextureSampler::Wrap;
    if (const std::string wrap = choice("texture_wrap"); wrap != "model")
        overrides.wrap = wrap == "repeat" ? Wrap::Repeat : wrap == "clamp" ? Wrap::Clamp : Wrap::Mirror;
    if (const std::string filter = choice("texture_filter"); filter != "model")
        overrides.filter = filter == "nearest" ? TextureSampler::Filter::Nearest : TextureSampler::Filter::Linear;
    return overrides;
}

TextureSampler samplerOf(const Material& material, const Node& node) {
    TextureSampler sampler;
    for (const PortDefinition& port : definitionOf(material, node)->inputs)
        if (port.role == "filter" && valueOf(material, node, port) == Value("nearest"))
            sampler.magnification = sampler.minification = TextureSampler::Filter::Nearest;
    return sampler;
}

} // namespace inkfrost
