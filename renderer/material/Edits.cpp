#include "renderer/material/Edits.h"

#include <algorithm>
#include <set>
#include <utility>

#include "renderer/material/Masks.h"
#include "renderer/material/NodeSources.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

Ramp threeBands() {
    return {.rows = {{.stops = {{0, {112, 108, 160}, Interpolation::Constant},
                                {0.15F, {200, 186, 206}, Interpolation::Constant},
                                {0.4F, {255, 255, 255}, Interpolation::Constant}}}}};
}

/// Blue shadows, with the terminator in the middle.
Ramp snowBands() {
    return {.rows = {{.stops = {{0, {143, 168, 224}},
                                {0.54F, {163, 187, 236}, Interpolation::Smooth},
                                {0.58F, {216, 227, 247}},
                                {1, {255, 252, 244}}}}}};
}

std::set<std::string> usedParameters(const Material& material) {
    std::set<std::string> names;
    for (const Node& node : material.nodes)
        for (const auto& [port, input] : node.inputs)
            if (const auto* reference = std::get_if<ParameterRef>(&input)) names.insert(reference->name);
    return names;
}

/// Makes a change, and removes the parameters whose last use it took away.
template <typename Change>
void droppingOrphans(Material& material, Change change) {
    const auto before = usedParameters(material);
    change();
    const auto after = usedParameters(material);
    std::erase_if(material.parameters,
                  [&](const Parameter& each) { return before.contains(each.name) && !after.contains(each.name); });
}

/// Visits every stored texture path, or every stored ramp name.
template <typename Visit>
void forEachText(Material& material, ValueType type, Visit visit) {
    const auto visitText = [&](Value* value) {
        if (auto* text = std::get_if<std::string>(value)) visit(*text);
    };
    for (Parameter& parameter : material.parameters)
        if (parameter.type == type) visitText(&parameter.value);
    for (Node& node : material.nodes) {
        const NodeDefinition* definition = definitionOf(material, node);
        for (auto& [name, input] : node.inputs)
            if (const PortDefinition* port = definition ? definition->input(name) : nullptr; port && port->type == type)
                visitText(std::get_if<Value>(&input));
    }
}

void removeDanglingWires(Material& material) {
    std::set<std::string> ids;
    for (const Node& node : material.nodes) ids.insert(node.id);
    for (Node& node : material.nodes)
        std::erase_if(node.inputs, [&](const auto& entry) {
            const auto* link = std::get_if<Link>(&entry.second);
            return link && !ids.contains(link->node);
        });
}

void replaceInput(Material& material, const InputId& id, const std::optional<Input>& input) {
    Node* node = material.node(id.node);
    if (!node) return;
    const auto replace = [&] {
        node->inputs.erase(id.port);
        if (input) node->inputs.emplace(id.port, *input);
    };
    if (parameterOf(material, *node, id.port))
        droppingOrphans(material, replace);
    else
        replace();
}

/// The wire that goes on as this output: into the input that muting passes on, or else the first of its type.
const Link* wireThrough(const Material& material, const Link& output) {
    const PortDefinition* port = outputDefinition(material, output);
    if (!port) return nullptr;
    const Node& node = *material.node(output.node);
    if (!port->bypass.empty()) return linkInto(node, port->bypass);
    for (const PortDefinition& input : definitionOf(material, node)->inputs)
        if (const Link* link = linkInto(node, input.name); link && input.type == port->type) return link;
    return nullptr;
}

std::string freeRampName(const Material& material, const std::string& wanted) {
    return uniqueName(wanted, [&](const std::string& name) { return material.ramps.contains(name); });
}

// What the two materials have alike under one name is shared; the rest is renamed in `incoming`, and added.
void mergeRampsAndParameters(Material& material, Material& incoming) {
    for (const auto& [name, ramp] : std::map(incoming.ramps)) {
        const std::string kept = uniqueName(name, [&, &name = name, &ramp = ramp](const std::string& tried) {
            if (tried != name && incoming.ramps.contains(tried)) return true;
            return material.ramps.contains(tried) && material.ramps.at(tried) != ramp;
        });
        renameRamp(incoming, name, kept);
        material.ramps[kept] = ramp;
    }
    for (const Parameter& parameter : incoming.parameters) {
        const std::string name = parameter.name;
        const std::string kept = uniqueName(name, [&](const std::string& tried) {
            if (tried != name && incoming.parameter(tried)) return true;
            const Parameter* present = material.parameter(tried);
            return present && (present->type != parameter.type || present->value != parameter.value);
        });
        renameParameter(incoming, name, kept);
        if (!material.parameter(kept)) material.parameters.push_back(parameter);
    }
}

} // namespace

std::string uniqueName(const std::string& wanted, const std::function<bool(const std::string&)>& taken) {
    if (!taken(wanted)) return wanted;
    const std::size_t mark = wanted.find_last_not_of("0123456789");
    const bool numbered = mark != std::string::npos && mark + 1 < wanted.size() && wanted[mark] == '_';
    const std::string stem = (numbered ? wanted.substr(0, mark) : wanted) + '_';
    // Counting up from 2 would make a paste of many like nodes quadratic.
    std::size_t used = 1, spare = 2;
    while (taken(stem + std::to_string(spare))) used = std::exchange(spare, 2 * spare);
    while (spare - used > 1) {
        const std::size_t middle = (used + spare) / 2;
        (taken(stem + std::to_string(middle)) ? used : spare) = middle;
    }
    return stem + std::to_string(spare);
}

Material starterMaterial() {
    Material material{.name = "Untitled"};
    const std::string base = addNode(material, "base_color", {0, 0});
    const std::string lighting = addNode(material, "ramp_lighting", {260, 0});
    const std::string output = addNode(material, kOutputNode, {520, 0});
    connectPorts(material, {base, "color"}, {lighting, "color"});
    connectPorts(material, {lighting, "color"}, {output, "color"});
    exposeInput(material, {base, "map"}, "albedo_map");
    exposeInput(material, {lighting, "ramp"}, "ramp");
    return material;
}

std::string addNode(Material& material, std::string_view type, glm::vec2 position) {
    Node node{.id = uniqueName(std::string(type), [&](const std::string& id) { return material.node(id) != nullptr; }),
              .type = std::string(type),
              .position = position};
    if (const NodeDefinition* definition = material.catalogue->find(type)) {
        node.source = starterSource(*definition);
        for (const PortDefinition& port : definition->inputs) {
            if (port.type != ValueType::Ramp) continue;
            const bool snow = port.role == "snow";
            const std::string name = freeRampName(material, snow ? "snow_ramp" : "ramp");
            material.ramps[name] = snow ? snowBands() : threeBands();
            node.inputs[port.name] = Value(name);
        }
    }
    return material.nodes.emplace_back(std::move(node)).id;
}

void removeNodes(Material& material, const std::vector<std::string>& ids) {
    std::set<std::string> doomed(ids.begin(), ids.end());
    if (const Node* output = outputNode(material)) doomed.erase(output->id);
    droppingOrphans(material,
                    [&] { std::erase_if(material.nodes, [&](const Node& node) { return doomed.contains(node.id); }); });
    removeDanglingWires(material);
    settleMasks(material);
}

void dissolveNodes(Material& material, const std::vector<std::string>& ids) {
    const std::set<std::string> doomed(ids.begin(), ids.end());
    const Material before = material;
    for (const Node& node : before.nodes) {
        for (const auto& [port, input] : node.inputs) {
            const auto* link = std::get_if<Link>(&input);
            if (!link || !doomed.contains(link->node) || doomed.contains(node.id)) continue;
            // The count of steps ends a cycle.
            for (std::size_t step = 0; link && doomed.contains(link->node) && step < doomed.size(); ++step)
                link = wireThrough(before, *link);
            if (link && wireFault(material, *link, {node.id, port}) == WireFault::None)
                connectPorts(material, *link, {node.id, port});
        }
    }
    removeNodes(material, ids);
}

Material extractNodes(const Material& material, const std::vector<std::string>& ids) {
    const std::set<std::string> wanted(ids.begin(), ids.end());
    Material extract{
        .colorSpace = material.colorSpace, .parameters = material.parameters, .catalogue = material.catalogue};
    std::copy_if(material.nodes.begin(), material.nodes.end(), std::back_inserter(extract.nodes),
                 [&](const Node& node) { return wanted.contains(node.id); });
    removeDanglingWires(extract);
    const auto used = usedParameters(extract);
    std::erase_if(extract.parameters, [&](const Parameter& parameter) { return !used.contains(parameter.name); });
    forEachText(extract, ValueType::Ramp, [&](const std::string& name) {
        if (const auto ramp = material.ramps.find(name); ramp != material.ramps.end()) extract.ramps.insert(*ramp);
    });
    extract.masks = material.masks;
    settleMasks(extract);
    return extract;
}

std::vector<std::string> insertNodes(Material& material, const Material& extract, glm::vec2 shift) {
    std::vector<std::string> ids;
    for (const Node& node : extract.nodes)
        if (node.type != kOutputNode || !outputNode(material)) ids.push_back(node.id);
    Material incoming = extractNodes(extract, ids);
    mergeRampsAndParameters(material, incoming);
    material.masks.insert(incoming.masks.begin(), incoming.masks.end());

    std::set<std::string> taken;
    for (const Node& node : material.nodes) taken.insert(node.id);
    std::map<std::string, std::string> renamed;
    for (std::string& id : ids) {
        id = renamed[id] = uniqueName(id, [&](const std::string& tried) { return taken.contains(tried); });
        taken.insert(id);
    }
    for (Node& node : incoming.nodes) {
        node.id = renamed.at(node.id);
        node.position += shift;
        for (auto& [port, input] : node.inputs)
            if (auto* link = std::get_if<Link>(&input)) link->node = renamed.at(link->node);
        material.nodes.push_back(std::move(node));
    }
    return ids;
}

void connectPorts(Material& material, const Link& from, const InputId& to) {
    replaceInput(material, to, from);
}

void resetInput(Material& material, const InputId& input) {
    const PortDefinition* port = inputDefinition(material, input);
    // There is no default ramp, so the input keeps the one it has.
    if (port && port->type == ValueType::Ramp)
        unexposeInput(material, input);
    else
        replaceInput(material, input, std::nullopt);
}

void setInput(Material& material, const InputId& input, const Value& value) {
    const PortDefinition* port = inputDefinition(material, input);
    if (!port || !holdsType(value, port->type)) return;
    Value limited = value;
    if (auto* number = std::get_if<float>(&limited)) *number = std::clamp(*number, port->limits.x, port->limits.y);
    Node& node = *material.node(input.node);
    if (const Parameter* parameter = parameterOf(material, node, input.port);
        parameter && parameter->type == port->type)
        material.parameter(parameter->name)->value = limited;
    // An Output setting that is stored overrides the model, and one that is back at its default should not.
    else if (node.type == kOutputNode && !port->wireable && limited == port->defaultValue)
        node.inputs.erase(input.port);
    else
        node.inputs[input.port] = limited;
    if (port->holdsMask()) settleMasks(material);
}

std::string exposeInput(Material& material, const InputId& input, const std::string& name) {
    const PortDefinition* port = inputDefinition(material, input);
    if (!port || port->type == ValueType::Outline) return {};
    const std::string_view wanted = trimmed(name);
    std::string kept = uniqueName(wanted.empty() ? port->name : std::string(wanted), [&](const std::string& tried) {
        return material.parameter(tried) && material.parameter(tried)->type != port->type;
    });
    if (!material.parameter(kept))
        material.parameters.push_back({kept, port->type, valueOf(material, *material.node(input.node), *port)});
    replaceInput(material, input, ParameterRef{kept});
    return kept;
}

void unexposeInput(Material& material, const InputId& input) {
    const Node* node = material.node(input.node);
    if (const Parameter* parameter = node ? parameterOf(material, *node, input.port) : nullptr)
        replaceInput(material, input, parameter->value);
}

bool renameParameter(Material& material, const std::string& from, const std::string& to) {
    Parameter* parameter = material.parameter(from);
    if (!parameter || to.empty() || material.parameter(to)) return parameter && from == to;
    for (const InputId& input : inputsUsing(material, from))
        material.node(input.node)->inputs[input.port] = ParameterRef{to};
    parameter->name = to;
    return true;
}

bool renameRamp(Material& material, const std::string& from, const std::string& to) {
    if (!material.ramps.contains(from) || to.empty() || material.ramps.contains(to))
        return material.ramps.contains(from) && from == to;
    // `from` may be one of the very strings that change.
    auto entry = material.ramps.extract(from);
    forEachText(material, ValueType::Ramp, [&](std::string& name) {
        if (name == entry.key()) name = to;
    });
    entry.key() = to;
    material.ramps.insert(std::move(entry));
    return true;
}

void relinkTexture(Material& material, const std::filesystem::path& from, const std::filesystem::path& to) {
    forEachText(material, ValueType::Texture, [&](std::string& file) {
        if (fromUtf8(file) == from) file = toUtf8(to);
    });
    if (auto entry = material.masks.extract(toUtf8(from))) material.masks[toUtf8(to)] = entry.mapped();
}

Material previewOf(const Material& material, const Link& output) {
    Material preview = material;
    preview.inheritance = {};
    const PortDefinition* port = outputDefinition(material, output);
    if (!port || !outputNode(material)) return preview;
    const std::string root = outputNode(material)->id;
    for (const char* input : {"color", "alpha", "alpha_mode", "outline"}) preview.node(root)->inputs.erase(input);
    setInput(preview, {root, "emission"}, std::string("none"));
    Link shown = output;
    if (port->type == ValueType::Vector || port->type == ValueType::Uv) {
        const bool isVector = port->type == ValueType::Vector;
        shown = {addNode(preview, isVector ? "vector_to_color" : "split_uv", {}), "color"};
        connectPorts(preview, output, {shown.node, isVector ? "direction" : "uv"});
    }
    connectPorts(preview, shown, {root, port->type == ValueType::Outline ? "outline" : "color"});
    // A number's preview is its own value in grey, as a mask's texture would hold it.
    if (port->type == ValueType::Number || shown != output) {
        const std::string decode = addNode(preview, "data_to_color", {});
        connectPorts(preview, shown, {decode, "data"});
        connectPorts(preview, {decode, "color"}, {root, "color"});
    }
    return preview;
}

} // namespace inkfrost
