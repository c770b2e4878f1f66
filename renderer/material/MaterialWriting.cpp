#include <inkfrost/Material.h>

#include <algorithm>

#include "renderer/material/Edits.h"
#include "renderer/material/Graph.h"
#include "renderer/material/ValueJson.h"
#include "renderer/material/Variants.h"
#include "renderer/ramp/RampJson.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// The oldest that has all that the material uses, so that older programs open what they can draw.
int formatVersionOf(const Material& material) {
    const Graph graph(material);
    int version = material.notes.empty() && material.exports.empty() ? 1 : 2;
    for (const auto& [name, ramp] : material.ramps)
        if (std::ranges::any_of(ramp.rows, [](const RampRow& row) { return !row.name.empty(); })) version = 2;
    for (const Node& node : material.nodes) {
        const NodeDefinition* definition = graph.definition(node);
        version = std::max({version, definition ? definition->since : 1, node.label.empty() ? 1 : 2});
        for (const auto& [name, input] : node.inputs) {
            if (const PortDefinition* port = definition ? definition->input(name) : nullptr) {
                const int option = optionIndex(*port, valueOf(material, node, *port));
                version = std::max({version, port->since, option < 0 ? 1 : port->options[option].since});
            }
            const auto* link = std::get_if<Link>(&input);
            const Node* source = link ? graph.node(link->node) : nullptr;
            const NodeDefinition* feeding = source ? graph.definition(*source) : nullptr;
            if (const PortDefinition* output = feeding ? feeding->output(link->port) : nullptr)
                version = std::max(version, output->since);
        }
    }
    return version;
}

Json parameterJson(const Parameter& parameter, const std::filesystem::path& folder) {
    Json json{{"name", parameter.name},
              {"type", typeName(parameter.type)},
              {"value", jsonOf(parameter.value, parameter.type, folder)}};
    if (parameter.range) json["range"] = jsonOf(*parameter.range);
    if (!parameter.help.empty()) json["help"] = parameter.help;
    appendUnknown(json, parameter.unknown);
    return json;
}

Json inputJson(const Input& input, const PortDefinition* port, const std::filesystem::path& folder) {
    if (const auto* link = std::get_if<Link>(&input)) return {{"node", link->node}, {"output", link->port}};
    if (const auto* reference = std::get_if<ParameterRef>(&input))
        return Json::object({{"parameter", reference->name}});
    return jsonOf(std::get<Value>(input), port ? port->type : ValueType::Choice, folder);
}

Json sourceJson(const Node& node, const std::filesystem::path& folder) {
    const std::string& text = node.source.text;
    if (node.type == kCodeNode) return split(text, '\n');
    return node.type == kGroupNode ? jsonOf(text, ValueType::Texture, folder) : Json(text);
}

Json nodeJson(const Node& node, const NodeDefinition* definition, const std::filesystem::path& folder) {
    Json json{{"id", node.id}, {"type", node.type}};
    if (!node.label.empty()) json["label"] = node.label;
    if (node.source.definition) json[definition->sourceKey] = sourceJson(node, folder);
    if (node.muted) json["muted"] = true;
    // Inputs are in the order of their names, so a file is the same whichever ports its reader knows.
    std::map<std::string, Json> inputs;
    for (const auto& [name, text] : node.unknownInputs) inputs[name] = Json::parse(text);
    for (const auto& [name, input] : node.inputs)
        inputs[name] = inputJson(input, definition ? definition->input(name) : nullptr, folder);
    if (!inputs.empty()) json["inputs"] = inputs;
    appendUnknown(json, node.unknown);
    return json;
}

Json layoutJson(const Material& material) {
    Json layout{{"nodes", Json::object()}};
    // Ids are unique, so places are appended without the object's search for each key.
    auto& places = layout["nodes"].get_ref<Json::object_t&>();
    places.reserve(material.nodes.size());
    for (const Node& node : material.nodes) {
        Json place = Json::object({{"position", jsonOf(node.position)}});
        if (node.collapsed) place["collapsed"] = true;
        appendUnknown(place, node.unknownLayout);
        places.emplace_back(node.id, std::move(place));
    }
    for (const Note& note : material.notes) {
        Json json{{"kind", note.kind == Note::Kind::Frame ? "frame" : "comment"},
                  {"text", note.text},
                  {"position", jsonOf(note.position)},
                  {"size", jsonOf(note.size)}};
        appendUnknown(json, note.unknown);
        layout["notes"].push_back(std::move(json));
    }
    appendUnknown(layout, material.unknownLayout);
    return layout;
}

void addExports(Json& root, const Material& material, const std::filesystem::path& folder) {
    for (const RememberedExport& each : material.exports)
        appendUnknown(
            root["exports"].emplace_back(
                Json{{"target", each.target}, {"folder", relativePath(each.folder, folder)}, {"on_save", each.onSave}}),
            each.unknown);
}

Json variantJson(const Material& variant, const std::filesystem::path& folder) {
    const Inheritance& inheritance = variant.inheritance;
    Json root{{"format", kMaterialFormat}, {"version", 2}};
    if (variant.name != inheritance.base->name) root["name"] = variant.name;
    if (variant.description != inheritance.base->description) root["description"] = variant.description;
    const std::filesystem::path base = fromUtf8(inheritance.reference);
    root["base"] = base.has_root_directory() ? relativePath(base, folder) : inheritance.reference;
    Json values = Json::object();
    for (const auto& [name, own] : inheritance.values)
        values[name] = own.type == ValueType::Ramp ? jsonOf(own.ramp) : jsonOf(own.value, own.type, folder);
    appendUnknown(values, inheritance.unknownValues);
    root["values"] = std::move(values);
    addExports(root, variant, folder);
    appendUnknown(root, variant.unknown);
    return root;
}

} // namespace

std::string toJson(const Material& material, const std::filesystem::path& folder) {
    // A variant whose graph was changed too is written out whole.
    if (isVariant(material))
        if (Material variant = material; captureOverrides(variant)) return formatJson(variantJson(variant, folder));
    Json root{{"format", kMaterialFormat}, {"version", formatVersionOf(material)}, {"name", material.name}};
    if (!material.description.empty()) root["description"] = material.description;
    root["color_space"] = material.colorSpace == ColorSpace::Linear ? "linear" : "gamma";
    Json& parameters = root["parameters"] = Json::array();
    for (const Parameter& parameter : material.parameters) parameters.push_back(parameterJson(parameter, folder));
    Json& ramps = root["ramps"] = Json::object();
    for (const auto& [name, ramp] : material.ramps) ramps[name] = jsonOf(ramp);
    Json& nodes = root["nodes"] = Json::array();
    for (const Node& node : material.nodes) nodes.push_back(nodeJson(node, definitionOf(material, node), folder));
    root["layout"] = layoutJson(material);
    addExports(root, material, folder);
    appendUnknown(root, material.unknown);
    return formatJson(root);
}

} // namespace inkfrost
