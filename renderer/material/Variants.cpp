#include "renderer/material/Variants.h"

#include <algorithm>

#include "renderer/material/Groups.h"
#include "renderer/material/Masks.h"
#include "renderer/material/NodeSources.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

Inheritance::Override overrideOf(const Material& material, const Parameter& parameter) {
    Inheritance::Override own{parameter.type, parameter.value};
    const auto* text = std::get_if<std::string>(&parameter.value);
    if (text && parameter.type == ValueType::Ramp && material.ramps.contains(*text))
        own = {parameter.type, std::string(), material.ramps.at(*text)};
    if (text && parameter.type == ValueType::Texture && material.masks.contains(*text))
        own.mask = material.masks.at(*text);
    return own;
}

void addLinkedFiles(const Material& material, std::vector<std::string>& files) {
    const auto add = [&](const std::string& path, const Shared<Material>& linked) {
        if (!fromUtf8(path).has_root_directory() || std::ranges::count(files, path) > 0) return;
        files.push_back(path);
        if (linked) addLinkedFiles(*linked, files);
    };
    add(material.inheritance.reference, material.inheritance.base);
    for (const Node& node : material.nodes)
        if (isSourced(node, kGroupNode)) add(node.source.text, node.source.group);
}

class Relinker {
public:
    explicit Relinker(const NewestMaterials& newest) : newest_(newest) {}

    std::shared_ptr<const Material> run(std::shared_ptr<const Material> material) {
        std::optional<Material> changed;
        if (isVariant(*material)) {
            const Shared<Material> base = newestOf(material->inheritance.reference, material->inheritance.base);
            if (base == material->inheritance.base) return material;
            Material& next = changed.emplace(*material);
            // What it did not name for itself follows the base.
            if (next.name == next.inheritance.base->name) next.name = base->name;
            if (next.description == next.inheritance.base->description) next.description = base->description;
            next.inheritance.base = base;
            applyInheritance(next);
        } else {
            for (std::size_t i = 0; i < material->nodes.size(); ++i) {
                const Node& node = material->nodes[i];
                if (!isSourced(node, kGroupNode)) continue;
                const Shared<Material> group = newestOf(node.source.text, node.source.group);
                if (group == node.source.group) continue;
                if (!changed) changed = *material;
                setSource(changed->nodes[i], groupSource(node.source.text, group));
            }
        }
        return changed && *changed != *material ? std::make_shared<const Material>(std::move(*changed)) : material;
    }

private:
    std::shared_ptr<const Material> newestOf(const std::string& path, std::shared_ptr<const Material> held) {
        // An entry that is still null is one that leads back to itself.
        const auto [entry, isNew] = done_.try_emplace(path);
        if (!isNew) return entry->second ? entry->second : held;
        if (const auto found = newest_.find(path);
            found != newest_.end() && found->second && std::ranges::count(linkedFiles(*found->second), path) == 0)
            held = found->second;
        return entry->second = held ? run(held) : held;
    }

    const NewestMaterials& newest_;
    NewestMaterials done_;
};

} // namespace

Material variantOf(const std::string& reference, std::shared_ptr<const Material> base) {
    Material variant{.name = base->name, .description = base->description};
    variant.inheritance = {reference, std::move(base)};
    applyInheritance(variant);
    return variant;
}

void applyInheritance(Material& variant) {
    Material made = *variant.inheritance.base;
    made.name = std::move(variant.name);
    made.description = std::move(variant.description);
    made.unknown = std::move(variant.unknown);
    made.exports = std::move(variant.exports);
    made.inheritance = std::move(variant.inheritance);
    for (const auto& [name, own] : made.inheritance.values) {
        Parameter* parameter = made.parameter(name);
        if (!parameter || parameter->type != own.type) continue;
        if (own.type == ValueType::Ramp)
            made.ramps[std::get<std::string>(parameter->value)] = own.ramp;
        else
            parameter->value = own.value;
        if (own.mask) made.masks[std::get<std::string>(own.value)] = own.mask;
    }
    settleMasks(made);
    variant = std::move(made);
}

bool captureOverrides(Material& variant) {
    Material expected = variant;
    applyInheritance(expected);
    for (const Parameter& parameter : variant.parameters) {
        const Parameter* before = expected.parameter(parameter.name);
        if (auto own = overrideOf(variant, parameter); before && own != overrideOf(expected, *before))
            variant.inheritance.values[parameter.name] = std::move(own);
    }
    expected.inheritance = variant.inheritance;
    applyInheritance(expected);
    return expected == variant;
}

void resetOverride(Material& variant, const std::string& parameter) {
    if (variant.inheritance.values.erase(parameter) > 0) applyInheritance(variant);
}

std::vector<std::string> linkedFiles(const Material& material) {
    std::vector<std::string> files;
    addLinkedFiles(material, files);
    return files;
}

std::shared_ptr<const Material> relinked(std::shared_ptr<const Material> material, const NewestMaterials& newest) {
    return Relinker(newest).run(std::move(material));
}

std::vector<std::filesystem::path> filesBehind(const std::filesystem::path& file, const Material& material) {
    std::vector<std::filesystem::path> files{file};
    for (const std::string& path : linkedFiles(material)) files.push_back(fromUtf8(path));
    for (const MaskInput& input : maskInputs(*withoutGroups(material)))
        if (!input.path.empty()) files.push_back(fromUtf8(input.path));
    return files;
}

} // namespace inkfrost
