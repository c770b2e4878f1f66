#include "editor/export/CompiledMaterial.h"

#include <algorithm>

#include "editor/export/SafeNames.h"
#include "renderer/material/Graph.h"
#include "renderer/material/Groups.h"
#include "renderer/scene/Subdivision.h"
#include "renderer/support/Text.h"

namespace inkfrost {

ReportLine CompiledMaterial::line(Fidelity fidelity, const std::string& node, std::string feature,
                                  std::string sentence) const {
    return {fidelity, material->name.empty() ? stem : material->name, node, std::move(feature), std::move(sentence)};
}

std::vector<const Node*> CompiledMaterial::usedNodes() const {
    std::vector<const Node*> nodes = Graph(*material).upstream({outputNode(*material)});
    std::erase_if(nodes, [&](const Node* node) { return node->muted && node->id != program.outputNode; });
    return nodes;
}

std::string CompiledMaterial::labelOf(const std::string& node) const {
    return titleOf(*material, *material->node(node));
}

CompiledRequest compileRequest(const ExportRequest& request, PerVertex perVertex) {
    CompiledRequest compiled;
    UniqueNames stems;
    const auto indexOf = [&](const std::shared_ptr<const Material>& stored) {
        const std::shared_ptr<const Material> material = withoutGroups(stored);
        for (std::size_t i = 0; i < compiled.materials.size(); ++i)
            if (*compiled.materials[i].material == *material) return i;
        CompiledMaterial added{material, stored, stems.fileStem(material->name), compile(*material, perVertex)};
        added.values = uniformValues(added.program, *material);
        added.settings = drawSettings(added.program, *material);
        compiled.materials.push_back(std::move(added));
        return compiled.materials.size() - 1;
    };
    indexOf(request.material);
    if (!request.sample) return compiled;
    std::map<const Material*, std::size_t> known;
    for (const SceneObject& object : request.sample->objects) {
        std::vector<std::size_t>& ofPart = compiled.ofObject.emplace_back();
        for (std::size_t part = 0; object.visible && part < object.mesh->parts.size(); ++part) {
            const auto& material = object.materials.at(std::min(part, object.materials.size() - 1));
            if (!known.contains(material.get())) known[material.get()] = indexOf(material);
            ofPart.push_back(known[material.get()]);
        }
    }
    return compiled;
}

void reportTheRest(const CompiledMaterial& compiled, Report& report) {
    const Material& material = *compiled.material;
    const std::vector<const Node*> nodes = compiled.usedNodes();
    for (const Node* node : nodes) {
        ReportLine line = compiled.line(Fidelity::Exact, node->id, compiled.labelOf(node->id),
                                        ExportText::tr("The same code as in the viewport."));
        const auto isAboutIt = [&](const ReportLine& other) {
            return other.material == line.material && other.node == line.node;
        };
        if (std::ranges::none_of(report, isAboutIt)) report.push_back(std::move(line));
    }
    for (const Parameter& parameter : material.parameters) {
        if (std::ranges::count(compiled.program.uniforms, parameter.name, &Uniform::parameter) > 0) continue;
        for (const InputId& input : inputsUsing(material, parameter.name)) {
            if (std::ranges::count(nodes, input.node, &Node::id) == 0) continue;
            // It is about the inspector and not the picture, so it names no node and leaves the material exact.
            report.push_back(
                sceneLine(Fidelity::Baked, ExportText::tr("Parameter %1", inQuotes(parameter.name)),
                          ExportText::tr("It is a setting of node %1, and keeps the value that it has now.",
                                         inQuotes(input.node))));
            break;
        }
    }
}

std::string nodeComment(const Call& call) {
    std::string text =
        commentText(call.definition->label + " '" + (call.label.empty() ? call.node : call.label) + '\'');
    // Engines look for their own directives before a shader's comments are gone.
    std::ranges::replace(text, '#', ' ');
    return text;
}

Mesh meshAsDrawn(const Mesh& mesh, const DrawSettings& settings) {
    return settings.subdivide ? subdivided(mesh, mesh.radius * kSubdividedEdge) : mesh;
}

const Parameter* exposedSnowfall(const CompiledMaterial& compiled) {
    const std::optional<InputId>& input = compiled.program.snowfall;
    if (!input || !compiled.program.reads("open_sky")) return nullptr;
    return parameterOf(*compiled.material, *compiled.material->node(input->node), input->port);
}

} // namespace inkfrost
