#include "renderer/shadergen/Values.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "renderer/material/Graph.h"

namespace inkfrost {
namespace {

UniformValue readValue(const Material& material, const Node& node, const PortDefinition& port) {
    const Value value = valueOf(material, node, port);
    switch (port.type) {
        case ValueType::Number:
            return {{std::clamp(std::get<float>(value), port.limits.x, port.limits.y), 0, 0}};
        case ValueType::Color:
            return {inColorSpace(std::get<Color>(value), material.colorSpace)};
        case ValueType::Vector:
            return {std::get<glm::vec3>(value)};
        case ValueType::Uv:
            return {{std::get<glm::vec2>(value), 0}};
        case ValueType::Toggle:
            return {{std::get<bool>(value) ? 1 : 0, 0, 0}};
        case ValueType::Choice:
            return {{std::max(optionIndex(port, value), 0), 0, 0}};
        default:
            return {.text = std::get<std::string>(value)};
    }
}

} // namespace

glm::vec3 inColorSpace(Color color, ColorSpace space) {
    const glm::vec3 srgb = toVector(color);
    if (space == ColorSpace::Gamma) return srgb;
    return {srgbToLinear(srgb.r), srgbToLinear(srgb.g), srgbToLinear(srgb.b)};
}

std::vector<UniformValue> uniformValues(const Program& program, const Material& material) {
    const Graph graph(material);
    std::vector<UniformValue> values;
    values.reserve(program.uniforms.size());
    for (const Uniform& uniform : program.uniforms)
        values.push_back(readValue(material, *graph.node(uniform.input.node), *uniform.port));
    return values;
}

DrawSettings drawSettings(const Program& program, const Material& material) {
    const auto read = [&](const std::string& node, const std::string& port) {
        return readValue(material, *material.node(node), *inputDefinition(material, {node, port})).numbers;
    };
    const std::string &output = program.outputNode, &outline = program.outlineNode;
    DrawSettings settings{.alphaMode = static_cast<AlphaMode>(read(output, "alpha_mode").x),
                          .twoSided = read(output, "two_sided").x > 0,
                          .subdivide = program.displaces && read(output, "subdivide").x > 0,
                          .tessellate = read(output, "tessellate").x > 0,
                          .edgeLength = read(output, "edge_length").x,
                          .phong = read(output, "phong").x};
    settings.selfShadows = std::ranges::all_of(program.surface.fragment.calls,
                                               [](const Call& call) { return call.definition->selfShadows; });
    settings.strongestLight = read(output, "strongest_light").x > 0;
    settings.nearestOnly = settings.alphaMode == AlphaMode::Blend && read(output, "nearest_only").x > 0;
    settings.pixelHeight = read(output, "pixel_height").x;
    if (!outline.empty()) {
        settings.outlineUnits = static_cast<OutlineUnits>(read(outline, "units").x);
        settings.creases = read(outline, "creases").x > 0;
        settings.creaseAngle = read(outline, "crease_angle").x;
        settings.creaseWidth = read(outline, "crease_width").x;
    }
    if (program.snowfall) {
        const glm::vec3 direction = read(program.snowfall->node, program.snowfall->port);
        if (glm::length(direction) > 1e-6F) settings.snowfall = glm::normalize(direction);
    }
    return settings;
}

} // namespace inkfrost
