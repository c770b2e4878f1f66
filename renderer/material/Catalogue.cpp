#include "renderer/material/Catalogue.h"

#include <algorithm>

#include "renderer/material/Context.h"
#include "renderer/material/ValueJson.h"
#include "renderer/support/Files.h"
#include "renderer/support/Resources.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr std::size_t kMaxPorts = 64;

template <typename Item>
const Item* findNamed(const std::vector<Item>& items, std::string_view name) {
    const auto found = std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}

std::string optionalText(const JsonField& object, std::string_view key) {
    const auto field = object.find(key);
    return field ? field->text() : "";
}

int formatVersionAt(const JsonField& object, std::string_view key) {
    const auto field = object.find(key);
    return field && field->json() == 2 ? 2 : 1;
}

PortDefinition readPort(const JsonField& field) {
    PortDefinition port{.name = field.at("name").text(),
                        .label = field.at("label").text(),
                        .help = optionalText(field, "help"),
                        .type = valueTypeFromJson(field.at("type")),
                        .defaultContext = optionalText(field, "context"),
                        .unit = optionalText(field, "unit"),
                        .role = optionalText(field, "role"),
                        .bypass = optionalText(field, "bypass"),
                        .since = formatVersionAt(field, "since")};
    if (!isIdentifier(port.name)) field.fail("a port's name may hold only letters, digits and _");
    if (!port.defaultContext.empty()) {
        const ContextValue* context = findContextValue(port.defaultContext);
        if (!context || context->glslType != glslType(port.type)) field.fail("there is no such context of this type");
    }
    const auto wireable = field.find("wireable");
    port.wireable = port.type <= ValueType::Outline && port.role.empty() && (!wireable || wireable->toggle());
    if (const auto advanced = field.find("advanced")) port.advanced = advanced->toggle();
    if (const auto range = field.find("range")) port.range = range->vec2();
    if (const auto least = field.find("min")) port.limits.x = least->number();
    if (const auto most = field.find("max")) port.limits.y = most->number();
    port.defaultValue = blankValue(port.type);
    if (port.type == ValueType::Choice) {
        for (const auto& [name, label] : field.at("options").members()) port.options.push_back({name, label.text()});
        if (const auto later = field.find("options_since"))
            for (ChoiceOption& option : port.options) option.since = formatVersionAt(*later, option.name);
        if (port.options.empty()) field.fail("a choice needs options");
        port.defaultValue = port.options.front().name;
    }
    if (const auto value = field.find("default")) port.defaultValue = valueFromJson(*value, port.type, {});
    return port;
}

/// The GLSL type that the host passes for an argument of this name; empty if it knows none.
std::string_view passedType(const NodeDefinition& node, std::string_view name, bool perLight) {
    if (const PortDefinition* input = node.input(name)) return glslType(input->type);
    if (name.starts_with("has_") && node.input(name.substr(4)))
        return node.input(name.substr(4))->type == ValueType::Texture ? "bool" : "";
    if (name.starts_with("ctx_") && findContextValue(name.substr(4))) return findContextValue(name.substr(4))->glslType;
    if (perLight)
        return name == "light_direction" || name == "light_color" ? "vec3" : name == "light_shadow" ? "float" : "";
    if (name.starts_with("out_") && node.output(name.substr(4))) return glslType(node.output(name.substr(4))->type);
    return name == "light_sum" && node.lightFunction() ? "vec3" : "";
}

} // namespace

void checkArguments(NodeDefinition& node) {
    for (const GlslFunction* function : {node.function(), node.lightFunction()}) {
        if (!function) continue;
        for (const auto& [type, name] : function->arguments) {
            if (passedType(node, name, function == node.lightFunction()) != type)
                throw Error(function->name + ": the argument " + inQuotes(name) +
                            " is no port or context of that type");
            node.pixelOnly |= name == "ctx_pixel";
        }
    }
    for (const PortDefinition& output : node.outputs) {
        const bool computed = node.function() && findNamed(node.function()->arguments, "out_" + output.name);
        if (!computed && output.defaultContext.empty())
            throw Error("node_" + node.type + " needs the argument out_" + output.name);
        const PortDefinition* bypass = node.input(output.bypass);
        if (!output.bypass.empty() && (!bypass || bypass->type != output.type))
            throw Error("the bypass of " + inQuotes(output.name) + " is no input of its type");
        node.pixelOnly |= output.defaultContext == "pixel";
    }
}

const NodeDefinition* definitionOf(const Material& material, const Node& node) {
    return node.source.definition ? node.source.definition.get() : material.catalogue->find(node.type);
}

const PortDefinition* NodeDefinition::input(std::string_view name) const {
    return findNamed(inputs, name);
}

const PortDefinition* NodeDefinition::output(std::string_view name) const {
    return findNamed(outputs, name);
}

const GlslFunction* NodeDefinition::function() const {
    return findNamed(functions, "node_" + type);
}

const GlslFunction* NodeDefinition::lightFunction() const {
    return findNamed(functions, "light_" + type);
}

void Catalogue::add(std::string_view type, std::string_view json, std::string_view glsl) {
    if (!isIdentifier(type)) throw Error("a node's file name may hold only letters, digits and _");
    const Json document = parseJson(json);
    const JsonField root(document);
    NodeDefinition node{.type = std::string(type),
                        .label = root.at("label").text(),
                        .category = root.at("category").text(),
                        .help = optionalText(root, "help"),
                        .keywords = optionalText(root, "keywords"),
                        .functions = parseFunctions(glsl),
                        .since = formatVersionAt(root, "since"),
                        .sourceKey = optionalText(root, "source")};
    if (const auto selfShadows = root.find("self_shadows")) node.selfShadows = selfShadows->toggle();
    if (const auto adds = root.find("adds"))
        for (const JsonField& name : adds->items(kMaxPorts)) node.adds.push_back(name.text());
    for (const JsonField& port : root.at("inputs").items(kMaxPorts)) node.inputs.push_back(readPort(port));
    for (const JsonField& port : root.at("outputs").items(kMaxPorts)) node.outputs.push_back(readPort(port));
    checkArguments(node);
    definitions_[std::string(type)] = std::move(node);
}

const NodeDefinition* Catalogue::find(std::string_view type) const {
    const auto found = definitions_.find(type);
    return found == definitions_.end() ? nullptr : &found->second;
}

std::shared_ptr<const Catalogue> builtInNodes() {
    static const auto kBuiltIn = [] {
        constexpr std::string_view kFolder = "nodes/", kSuffix = ".json";
        auto catalogue = std::make_shared<Catalogue>();
        for (const auto& [name, json] : resources()) {
            if (!name.starts_with(kFolder) || !name.ends_with(kSuffix)) continue;
            const std::string stem(name.substr(0, name.size() - kSuffix.size()));
            const auto glsl = resources().find(stem + ".glsl");
            try {
                catalogue->add(stem.substr(kFolder.size()), json, glsl == resources().end() ? "" : glsl->second);
            } catch (const Error& error) {
                failOn(name, error.what());
            }
        }
        return catalogue;
    }();
    return kBuiltIn;
}

std::shared_ptr<const Catalogue> loadNodes(const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::directory_iterator entries(folder, error);
    if (error) failOn(folder, error.message());
    auto catalogue = std::make_shared<Catalogue>(*builtInNodes());
    for (const std::filesystem::path& file : entries) {
        if (extensionOf(file) != ".json") continue;
        const auto code = std::filesystem::path(file).replace_extension(".glsl");
        const std::string glsl = std::filesystem::exists(code) ? readFile(code, kMegabyte) : "";
        parseFile(file, kMegabyte, [&](std::string_view json) {
            const std::string type = toUtf8(file.stem());
            // A material must mean the same wherever it is opened, but a name that was once free stays the studio's.
            if (const NodeDefinition* ours = builtInNodes()->find(type); ours && ours->since == 1)
                throw Error("a built-in node has this name");
            catalogue->add(type, json, glsl);
        });
    }
    return catalogue;
}

} // namespace inkfrost
