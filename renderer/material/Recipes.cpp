#include "renderer/material/Recipes.h"

#include <algorithm>
#include "renderer/material/Graph.h"

namespace inkfrost {
namespace {

constexpr Color kUnshaded{255, 255, 255};

/// Left of the node, and under whatever lies there.
glm::vec2 freePlaceBefore(const Material& material, const Node* node) {
    glm::vec2 place = (node ? node->position : glm::vec2(0)) - glm::vec2(260, 0);
    for (const Node& other : material.nodes)
        if (std::abs(other.position.x - place.x) < 220) place.y = std::max(place.y, other.position.y + 260);
    return place;
}

std::string freeParameterName(const Material& material, const std::string& wanted) {
    return uniqueName(wanted, [&](const std::string& name) { return material.parameter(name) != nullptr; });
}

std::vector<std::string> drawnNodeIds(const Material& material) {
    std::vector<std::string> ids;
    if (const Node* output = outputNode(material))
        for (const Node* node : Graph(material).upstream({output})) ids.push_back(node->id);
    return ids;
}

template <typename Type>
Type inputValue(const Material& material, const Node& node, const char* port) {
    return std::get<Type>(valueOf(material, node, *definitionOf(material, node)->input(port)));
}

/// One with a white shade only measures the light.
bool castsLayeredShade(const Material& material, const Node& node) {
    return node.type == "shade_layers" &&
           (linkInto(node, "shade") || inputValue<Color>(material, node, "shade") != kUnshaded);
}

/// The colour that an input has, or that tints the texture which is wired to it.
Color tintAt(const Material& material, const Node& node, const char* port) {
    const Link* link = linkInto(node, port);
    if (!link) return inputValue<Color>(material, node, port);
    const Node* source = material.node(link->node);
    if (source && source->type == "color") return tintAt(material, *source, "value");
    if (source && source->type == "base_color") return tintAt(material, *source, "tint");
    return source && source->type == "mix" && !linkInto(*source, "top") ? tintAt(material, *source, "top") : kUnshaded;
}

RampRow rowOfLayers(const Material& material, const Node& node) {
    const auto number = [&](const char* port) { return inputValue<float>(material, node, port); };
    const glm::vec4 lit =
        toVector(inputValue<bool>(material, node, "tint") ? kUnshaded : tintAt(material, node, "color"));
    const auto shadeOf = [&](float depth) {
        const glm::vec4 first = toVector(tintAt(material, node, "shade")),
                        second = toVector(tintAt(material, node, "deep_shade"));
        glm::vec4 ratio(1);
        for (int i = 0; i < 3; ++i)
            ratio[i] = linearToSrgb(glm::mix(srgbToLinear(first[i]), srgbToLinear(second[i]), depth) /
                                    std::max(srgbToLinear(lit[i]), 0.001F));
        return toColor(ratio);
    };
    RampRow row{.blend = BlendSpace::Linear};
    const auto addEdge = [&](float threshold, float feather, Color from, Color to) {
        for (const auto& [side, color] : {std::pair{-1.F, from}, {1.F, to}}) {
            const float least = row.stops.empty() ? 0 : row.stops.back().position;
            row.stops.push_back({std::clamp((threshold + side * feather / 2 + 1) / 2, least, 1.F), color});
        }
    };
    if (number("deep_amount") > 0)
        addEdge(number("deep_threshold"), number("deep_feather"), shadeOf(number("deep_amount")), shadeOf(0));
    addEdge(number("threshold"), number("feather"), shadeOf(0), kUnshaded);
    return row;
}

} // namespace

std::string addPaintedMask(Material& material, const std::optional<InputId>& driven) {
    const Node* target = driven ? material.node(driven->node) : outputNode(material);
    const PortDefinition* port = driven ? inputDefinition(material, *driven) : nullptr;
    const Value before = port ? valueOf(material, *target, *port) : Value();
    std::string id = addNode(material, "painted_mask", freePlaceBefore(material, target));
    exposeInput(material, {id, "map"}, freeParameterName(material, port ? port->name + "_mask" : "mask"));
    if (!driven || !port || port->type != ValueType::Number) return id;
    const float low = std::get<float>(before);
    setInput(material, {id, "low"}, low);
    setInput(material, {id, "high"}, low - port->range.x >= port->range.y - low ? port->range.x : port->range.y);
    connectPorts(material, {id, "mask"}, *driven);
    return id;
}

std::string drawnFaceOf(Material& material) {
    if (const auto found = std::ranges::find(material.nodes, "drawn_face", &Node::type); found != material.nodes.end())
        return found->id;
    std::vector<std::string> lit = drawnNodeIds(material);
    std::erase_if(lit, [&](const std::string& id) {
        return !inputDefinition(material, {id, "cast_shadows"}) || !inputDefinition(material, {id, "normal"});
    });
    std::string face =
        addNode(material, "drawn_face", freePlaceBefore(material, lit.empty() ? nullptr : material.node(lit.front())));
    for (const std::string port : {"map", "centre", "radius"})
        exposeInput(material, {face, port}, freeParameterName(material, "face_" + port));
    if (const Link* normal = lit.empty() ? nullptr : linkInto(*material.node(lit.front()), "normal"))
        connectPorts(material, Link(*normal), {face, "normal"});
    for (const std::string& id : lit) {
        connectPorts(material, {face, "normal"}, {id, "normal"});
        if (!material.node(id)->inputs.contains("cast_shadows"))
            connectPorts(material, {face, "elsewhere"}, {id, "cast_shadows"});
    }
    return face;
}

bool hasShadeLayers(const Material& material) {
    return std::ranges::any_of(material.nodes, [&](const Node& node) { return castsLayeredShade(material, node); });
}

void shadeLayersToRamps(Material& material) {
    std::vector<std::string> unused = drawnNodeIds(material);
    for (const Node& old : std::vector(material.nodes)) {
        if (!castsLayeredShade(material, old)) continue;
        const std::string id = addNode(material, "ramp_lighting", old.position);
        material.ramps[inputValue<std::string>(material, *material.node(id), "ramp")].rows = {
            rowOfLayers(material, old)};
        exposeInput(material, {id, "ramp"}, freeParameterName(material, "ramp"));
        setInput(material, {id, "domain"}, std::string("half_lambert"));
        for (const char* port : {"color", "normal", "bias", "cast_shadows"})
            if (old.inputs.contains(port)) material.node(id)->inputs[port] = old.inputs.at(port);
        for (Node& node : material.nodes)
            for (auto& [port, input] : node.inputs)
                if (auto* link = std::get_if<Link>(&input); link && link->node == old.id) link->node = id;
        unused.push_back(old.id);
    }
    for (const std::string& id : drawnNodeIds(material)) std::erase(unused, id);
    removeNodes(material, unused);
}

} // namespace inkfrost
