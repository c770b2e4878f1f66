#include "renderer/material/Masks.h"

#include <algorithm>
#include <set>

#include "renderer/support/Files.h"

namespace inkfrost {

std::vector<MaskInput> maskInputs(const Material& material) {
    std::vector<MaskInput> inputs;
    std::set<const Parameter*> seen;
    for (const Node& node : material.nodes) {
        const NodeDefinition* definition = definitionOf(material, node);
        if (!definition) continue;
        for (const PortDefinition& port : definition->inputs) {
            if (!port.holdsMask()) continue;
            const Parameter* parameter = parameterOf(material, node, port.name);
            if (parameter && !seen.insert(parameter).second) continue;
            const auto path = std::get<std::string>(valueOf(material, node, port));
            auto held = material.masks.find(path);
            std::shared_ptr<const Mask> mask;
            if (held != material.masks.end()) mask = held->second;
            if (const auto& group = node.source.group; !mask && group && group->masks.contains(path))
                mask = group->masks.at(path);
            const std::string& name = parameter ? parameter->name : node.label.empty() ? node.id : node.label;
            inputs.push_back({{node.id, port.name}, name, path, std::move(mask), port.role == "face_map"});
        }
    }
    return inputs;
}

void settleMasks(Material& material) {
    std::map<std::string, Shared<Mask>> kept;
    for (const MaskInput& input : maskInputs(material)) {
        if (input.path.empty() || kept.contains(input.path)) continue;
        try {
            kept[input.path] = input.mask ? input.mask : std::make_shared<const Mask>(loadMask(fromUtf8(input.path)));
        } catch (const Error&) {
            // It stays named, so `texturesOf` lists it, and whoever reads those gives the cause.
        }
    }
    material.masks = std::move(kept);
}

void setMask(Material& material, const InputId& input, Mask mask) {
    const PortDefinition* port = inputDefinition(material, input);
    if (!port || !port->holdsMask()) return;
    auto path = std::get<std::string>(valueOf(material, *material.node(input.node), *port));
    if (path.empty())
        path = uniqueName(toUtf8(resolvePath("/not saved yet/mask", {})),
                          [&](const std::string& tried) { return material.masks.contains(tried); });
    material.masks[path] = std::make_shared<const Mask>(std::move(mask));
    setInput(material, input, path);
}

} // namespace inkfrost
