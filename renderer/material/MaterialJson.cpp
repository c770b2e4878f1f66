#include <inkfrost/Material.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "renderer/material/Edits.h"
#include "renderer/material/Graph.h"
#include "renderer/material/ValueJson.h"
#include "renderer/ramp/RampJson.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr std::string_view kMaterialFormat = "inkfrost-material";
constexpr int kMaterialVersion = 2;
constexpr std::size_t kMaxMaterialBytes = 64 * kMegabyte, kMaxNodes = 4096, kMaxParameters = 1024, kMaxRamps = 256;

void checkFormat(const JsonField& root) {
    const auto format = root.json().is_object() ? root.find("format") : std::nullopt;
    if (!format || !format->json().is_string() || lowerCase(trimmed(format->text())) != kMaterialFormat)
        throw Error(R"(it is not an Inkfrost material: it lacks "format": "inkfrost-material")");
    const float version = root.at("version").number();
    if (version > kMaterialVersion)
        throw Error("it is in format version " + numberText(version) +
                    ", from a newer Inkfrost; this one reads up to " + "version " + std::to_string(kMaterialVersion));
    if (version < 1 || version != std::floor(version)) root.at("version").fail("there is no such format version");
}

/// The oldest that has all that the material uses, so that older programs open what they can draw.
int formatVersionOf(const Material& material) {
    const Graph graph(material);
    int version = 1;
    for (const Node& node : material.nodes) {
        const NodeDefinition* definition = graph.definition(node);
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

Parameter readParameter(const JsonField& field, const std::filesystem::path& folder) {
    Parameter parameter{.name = field.at("name").text(),
                        .type = valueTypeFromJson(field.at("type")),
                        .unknown = field.keysOtherThan({"name", "type", "value", "range", "help"})};
    parameter.value = valueFromJson(field.at("value"), parameter.type, folder);
    if (const auto range = field.find("range")) parameter.range = range->vec2();
    if (const auto help = field.find("help")) parameter.help = help->text();
    return parameter;
}

/// Nothing for what this version cannot interpret, which is then kept as it stands.
std::optional<Input> readInput(const JsonField& field, const PortDefinition* port,
                               const std::filesystem::path& folder) {
    const Json& json = field.json();
    if (json.is_object() && json.size() == 2 && field.find("node") && field.find("output"))
        return Link{field.at("node").text(), field.at("output").text()};
    if (json.is_object() && json.size() == 1 && field.find("parameter"))
        return ParameterRef{field.at("parameter").text()};
    if (!port) return std::nullopt;
    if (json.is_object()) field.fail(R"(expected a value, {"node": ..., "output": ...} or {"parameter": ...})");
    return valueFromJson(field, port->type, folder);
}

Node readNode(const JsonField& field, const Catalogue& catalogue, const std::filesystem::path& folder) {
    Node node{.id = field.at("id").text(),
              .type = field.at("type").text(),
              .unknown = field.keysOtherThan({"id", "type", "muted", "inputs"})};
    if (const auto muted = field.find("muted")) node.muted = muted->toggle();
    const NodeDefinition* definition = catalogue.find(node.type);
    if (const auto inputs = field.find("inputs")) {
        for (const auto& [name, value] : inputs->members()) {
            if (auto input = readInput(value, definition ? definition->input(name) : nullptr, folder))
                node.inputs[name] = std::move(*input);
            else
                node.unknownInputs.emplace_back(name, value.json().dump());
        }
    }
    return node;
}

void readLayout(const JsonField& layout, Material& material) {
    material.unknownLayout = layout.keysOtherThan({"nodes"});
    const auto places = layout.find("nodes");
    if (!places) return;
    std::map<std::string, Node*> byId;
    for (Node& node : material.nodes) byId[node.id] = &node;
    for (const auto& [id, place] : places->members()) {
        Node* node = byId[id];
        if (!node) continue;
        if (const auto position = place.find("position")) node->position = position->vec2();
        if (const auto collapsed = place.find("collapsed")) node->collapsed = collapsed->toggle();
        node->unknownLayout = place.keysOtherThan({"position", "collapsed"});
    }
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

Json nodeJson(const Node& node, const Catalogue& catalogue, const std::filesystem::path& folder) {
    Json json{{"id", node.id}, {"type", node.type}};
    if (node.muted) json["muted"] = true;
    // Inputs are in the order of their names, so a file is the same whichever ports its reader knows.
    const NodeDefinition* definition = catalogue.find(node.type);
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
    appendUnknown(layout, material.unknownLayout);
    return layout;
}

} // namespace

Material parseMaterial(std::string_view json, const std::filesystem::path& folder,
                       std::shared_ptr<const Catalogue> nodes) {
    const Json document = parseJson(json);
    const JsonField root(document);
    checkFormat(root);
    Material material{.catalogue = std::move(nodes),
                      .unknown = root.keysOtherThan({"format", "version", "name", "description", "color_space",
                                                     "parameters", "ramps", "nodes", "layout"})};
    if (const auto name = root.find("name")) material.name = name->text();
    if (const auto description = root.find("description")) material.description = description->text();
    if (const auto space = root.find("color_space"))
        material.colorSpace = static_cast<ColorSpace>(space->option({"linear", "gamma"}));

    std::set<std::string> names, ids;
    if (const auto parameters = root.find("parameters")) {
        for (const JsonField& field : parameters->items(kMaxParameters)) {
            const std::string& name = material.parameters.emplace_back(readParameter(field, folder)).name;
            if (name.empty() || !names.insert(name).second) field.fail("the name " + inQuotes(name) + " is not unique");
        }
    }
    if (const auto ramps = root.find("ramps")) {
        if (ramps->json().size() > kMaxRamps)
            ramps->fail("there are more than the limit of " + std::to_string(kMaxRamps));
        for (const auto& [name, field] : ramps->members()) material.ramps[name] = rampFromJson(field);
    }
    for (const JsonField& field : root.at("nodes").items(kMaxNodes)) {
        const std::string& id = material.nodes.emplace_back(readNode(field, *material.catalogue, folder)).id;
        if (id.empty() || !ids.insert(id).second) field.fail("the id " + inQuotes(id) + " is not unique");
    }
    if (const auto layout = root.find("layout")) readLayout(*layout, material);
    return material;
}

Material loadMaterial(const std::filesystem::path& file, std::shared_ptr<const Catalogue> nodes) {
    return parseFile(file, kMaxMaterialBytes,
                     [&](std::string_view json) { return parseMaterial(json, folderOf(file), std::move(nodes)); });
}

std::string toJson(const Material& material, const std::filesystem::path& folder) {
    Json root{{"format", kMaterialFormat}, {"version", formatVersionOf(material)}, {"name", material.name}};
    if (!material.description.empty()) root["description"] = material.description;
    root["color_space"] = material.colorSpace == ColorSpace::Linear ? "linear" : "gamma";
    Json& parameters = root["parameters"] = Json::array();
    for (const Parameter& parameter : material.parameters) parameters.push_back(parameterJson(parameter, folder));
    Json& ramps = root["ramps"] = Json::object();
    for (const auto& [name, ramp] : material.ramps) ramps[name] = jsonOf(ramp);
    Json& nodes = root["nodes"] = Json::array();
    for (const Node& node : material.nodes) nodes.push_back(nodeJson(node, *material.catalogue, folder));
    root["layout"] = layoutJson(material);
    appendUnknown(root, material.unknown);
    return formatJson(root);
}

} // namespace inkfrost
