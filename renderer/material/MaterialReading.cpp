#include <inkfrost/Material.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "renderer/material/Masks.h"
#include "renderer/material/NodeSources.h"
#include "renderer/material/ValueJson.h"
#include "renderer/material/Variants.h"
#include "renderer/ramp/RampJson.h"
#include "renderer/support/Files.h"
#include "renderer/support/Resources.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr int kMaterialVersion = 2;
constexpr std::size_t kMaxNodes = 4096, kMaxParameters = 1024, kMaxRamps = 256;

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

Note readNote(const JsonField& field) {
    return {static_cast<Note::Kind>(field.at("kind").option({"frame", "comment"})), field.at("text").text(),
            field.at("position").vec2(), field.at("size").vec2(),
            field.keysOtherThan({"kind", "text", "position", "size"})};
}

void readLayout(const JsonField& layout, bool hasNotes, Material& material) {
    material.unknownLayout = layout.keysOtherThan({"nodes", hasNotes ? "notes" : "nodes"});
    if (const auto notes = layout.find("notes"); notes && hasNotes)
        for (const JsonField& note : notes->items(kMaxNodes)) material.notes.push_back(readNote(note));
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

std::string linesOf(const JsonField& field) {
    if (!field.json().is_array()) return field.text();
    std::vector<std::string> lines;
    for (const JsonField& line : field.items(kMaxNodes)) lines.push_back(line.text());
    return joined(lines, "\n");
}

void readOverrides(const JsonField& values, const std::filesystem::path& folder, Material& variant) {
    for (const auto& [name, field] : values.members()) {
        const Parameter* parameter = variant.parameter(name);
        if (!parameter)
            variant.inheritance.unknownValues.emplace_back(name, field.json().dump());
        else if (parameter->type != ValueType::Ramp)
            variant.inheritance.values[name] = {parameter->type, valueFromJson(field, parameter->type, folder)};
        else
            variant.inheritance.values[name] = {
                ValueType::Ramp, std::string(),
                field.json().is_string() ? loadRamp(resolvePath(field.text(), folder)) : rampFromJson(field)};
    }
    applyInheritance(variant);
    for (auto& [name, own] : variant.inheritance.values)
        if (own.type == ValueType::Texture && variant.masks.contains(std::get<std::string>(own.value)))
            own.mask = variant.masks.at(std::get<std::string>(own.value));
}

void readExports(const JsonField& list, const std::filesystem::path& folder, Material& material) {
    constexpr std::size_t kMostExports = 64;
    std::erase_if(material.unknown, [](const auto& key) { return key.first == "exports"; });
    for (const JsonField& each : list.items(kMostExports)) {
        const auto onSave = each.find("on_save");
        material.exports.push_back({each.at("target").text(), resolvePath(each.at("folder").text(), folder),
                                    onSave && onSave->toggle(), each.keysOtherThan({"target", "folder", "on_save"})});
    }
}

/// Reads a material, and the files that it links to, each once.
class MaterialReader {
public:
    explicit MaterialReader(std::shared_ptr<const Catalogue> nodes) : nodes_(std::move(nodes)) {}

    Material load(const std::filesystem::path& file) {
        const std::string path = toUtf8(resolvePath(toUtf8(file), {}));
        if (const auto first = std::ranges::find(open_, path); first != open_.end())
            throw Error("these files form a loop: " + joined({first, open_.end()}, ", then ") + ", then " + path);
        if (open_.size() > kMaxLinkDepth)
            failOn(file, "bases and groups nest deeper than the limit of " + std::to_string(kMaxLinkDepth));
        MaterialReader inner = *this;
        inner.open_.push_back(path);
        return parseFile(file, kMaxMaterialBytes,
                         [&](std::string_view json) { return inner.parse(json, folderOf(file)); });
    }

    Material parse(std::string_view json, const std::filesystem::path& folder) {
        const Json document = parseJson(json);
        const JsonField root(document);
        checkFormat(root);
        Material material =
            root.find("base") && !root.find("nodes") ? readVariant(root, folder) : readGraph(root, folder);
        if (const auto name = root.find("name")) material.name = name->text();
        if (const auto description = root.find("description")) material.description = description->text();
        // A file of version 1 was free to use this key for itself.
        if (const auto exports = root.find("exports"); exports && root.at("version").number() > 1)
            readExports(*exports, folder, material);
        return material;
    }

private:
    Material readVariant(const JsonField& root, const std::filesystem::path& folder) {
        const std::string written(trimmed(root.at("base").text()));
        const std::filesystem::path file = resolvePath(written, folder);
        const auto preset = resources().find("presets/" + lowerCase(written) + ".json");
        std::error_code missing;
        const bool isPreset = preset != resources().end() && !is_regular_file(file, missing);
        Material variant;
        try {
            variant = variantOf(isPreset ? lowerCase(written) : toUtf8(file),
                                std::make_shared<const Material>(isPreset ? parse(preset->second, {}) : load(file)));
        } catch (const Error& error) {
            throw Error(std::string("its base cannot be read: ") + error.what());
        }
        variant.unknown = root.keysOtherThan({"format", "version", "name", "description", "base", "values"});
        if (const auto values = root.find("values")) readOverrides(*values, folder, variant);
        return variant;
    }

    Material readGraph(const JsonField& root, const std::filesystem::path& folder) {
        Material material{.catalogue = nodes_,
                          .unknown = root.keysOtherThan({"format", "version", "name", "description", "color_space",
                                                         "parameters", "ramps", "nodes", "layout"})};
        if (const auto space = root.find("color_space"))
            material.colorSpace = static_cast<ColorSpace>(space->option({"linear", "gamma"}));

        std::set<std::string> names, ids;
        if (const auto parameters = root.find("parameters")) {
            for (const JsonField& field : parameters->items(kMaxParameters)) {
                const std::string& name = material.parameters.emplace_back(readParameter(field, folder)).name;
                if (name.empty() || !names.insert(name).second)
                    field.fail("the name " + inQuotes(name) + " is not unique");
            }
        }
        if (const auto ramps = root.find("ramps")) {
            if (ramps->json().size() > kMaxRamps)
                ramps->fail("there are more than the limit of " + std::to_string(kMaxRamps));
            for (const auto& [name, field] : ramps->members()) material.ramps[name] = rampFromJson(field);
        }
        for (const JsonField& field : root.at("nodes").items(kMaxNodes)) {
            const std::string& id = material.nodes.emplace_back(readNode(field, folder)).id;
            if (id.empty() || !ids.insert(id).second) field.fail("the id " + inQuotes(id) + " is not unique");
        }
        if (const auto layout = root.find("layout")) readLayout(*layout, root.at("version").number() > 1, material);
        settleMasks(material);
        return material;
    }

    Node readNode(const JsonField& field, const std::filesystem::path& folder) {
        Node node{.id = field.at("id").text(), .type = field.at("type").text()};
        const NodeDefinition* definition = nodes_->find(node.type);
        const std::string sourceKey = definition ? definition->sourceKey : "";
        node.unknown =
            field.keysOtherThan({"id", "type", "muted", "inputs", sourceKey.empty() ? "id" : sourceKey.c_str()});
        node.label = takeText(node.unknown, "label");
        if (const auto muted = field.find("muted")) node.muted = muted->toggle();
        if (!sourceKey.empty()) {
            const auto text = field.find(sourceKey);
            node.source = text ? readSource(node.type, *text, folder) : starterSource(*definition);
            definition = node.source.definition.get();
        }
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

    NodeSource readSource(const std::string& type, const JsonField& field, const std::filesystem::path& folder) {
        if (type == kCodeNode) return codeSource(linesOf(field));
        if (type != kGroupNode) {
            const ValueType carried = valueTypeFromJson(field);
            if (carried > ValueType::Outline) field.fail("no wire carries that");
            return passingSource(type, carried);
        }
        if (field.text().empty()) return starterSource(*nodes_->find(type));
        const std::string path = toUtf8(resolvePath(field.text(), folder));
        if (groups_->contains(path)) return groups_->at(path);
        NodeSource source;
        try {
            source = groupSource(path, std::make_shared<const Material>(load(fromUtf8(path))));
        } catch (const Error& error) {
            source = unreadGroupSource(path, std::string("its group cannot be read: ") + error.what());
        }
        return (*groups_)[path] = source;
    }

    std::shared_ptr<const Catalogue> nodes_;
    /// The files that are being read, outermost first.
    std::vector<std::string> open_;
    std::shared_ptr<std::map<std::string, NodeSource>> groups_ = std::make_shared<std::map<std::string, NodeSource>>();
};

} // namespace

Material parseMaterial(std::string_view json, const std::filesystem::path& folder,
                       std::shared_ptr<const Catalogue> nodes) {
    return MaterialReader(std::move(nodes)).parse(json, folder);
}

Material loadMaterial(const std::filesystem::path& file, std::shared_ptr<const Catalogue> nodes) {
    return MaterialReader(std::move(nodes)).load(file);
}

} // namespace inkfrost
