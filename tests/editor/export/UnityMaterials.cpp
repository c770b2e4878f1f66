#include "tests/editor/export/UnityMaterials.h"

#include <glm/trigonometric.hpp>

#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/support/Materials.h"

namespace inkfrost::testing {

ExportResult unityExport(const QString& target, const ExportRequest& request) {
    return makeExport(exportTarget(target.toStdString()), request).value_or(ExportResult());
}

Material materialOfEveryNode(const std::filesystem::path& picture) {
    Material material{.name = "Every node"};
    const std::string output = addNode(material, kOutputNode, {}), outline = addNode(material, kOutlineNode, {});
    connectPorts(material, {outline, "outline"}, {output, "outline"});
    Link pixels{addNode(material, "color", {}), "color"}, vertices = pixels;
    for (const auto& [type, builtIn] : material.catalogue->all()) {
        if (type == kOutputNode || type == kOutlineNode || builtIn.category == "Layout") continue;
        const std::string id = addNode(material, type, {});
        const NodeDefinition& definition = *definitionOf(material, *material.node(id));
        for (const PortDefinition& port : definition.inputs) {
            if (port.type == ValueType::Texture) setInput(material, {id, port.name}, toUtf8(picture));
            if (port.defaultContext.empty() && port.role != "filter")
                exposeInput(material, {id, port.name}, type + ' ' + port.name);
        }
        for (const PortDefinition& port : definition.outputs) {
            Link value{id, port.name};
            if (port.type == ValueType::Vector) value = addWired(material, "vector_to_color", {{"direction", value}});
            if (port.type == ValueType::Uv) value = {addWired(material, "split_uv", {{"uv", value}}).node, "color"};
            pixels = addWired(material, "mix", {{"base", pixels}, {"top", value}});
            if (!definition.pixelOnly) vertices = addWired(material, "mix", {{"base", vertices}, {"top", value}});
        }
    }
    for (const char* port : {"color", "alpha"}) connectPorts(material, pixels, {output, port});
    connectPorts(material, addWired(material, "displace", {{"amount", vertices}}), {output, "offset"});
    connectPorts(material, vertices, {outline, "width_scale"});
    for (const char* port : {"units", "creases", "crease_angle"}) exposeInput(material, {outline, port}, port);
    setInput(material, {output, "alpha_mode"}, std::string("cutout"));
    setInput(material, {output, "two_sided"}, true);
    return material;
}

std::string lopsidedPng() {
    Image image(32, 32);
    const auto wave = [](int at) { return 0.55F + 0.25F * std::sin(glm::radians(at * 360.F / 32)); };
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            image.at(x, y) = toColor({wave(x), wave(y), 0.8F, x / 4 % 2 == 0 && y < 12 ? 0 : 1});
    return encodePng(image);
}

} // namespace inkfrost::testing
