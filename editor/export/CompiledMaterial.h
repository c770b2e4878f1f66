#pragma once

#include "editor/export/Exporter.h"
#include "renderer/shadergen/Values.h"

namespace inkfrost {

/// All that an exporter reads of one material.
struct CompiledMaterial {
    std::shared_ptr<const Material> material;
    /// The same before its groups were opened out.
    std::shared_ptr<const Material> stored;
    /// For its files' names; no other material of the request has it.
    std::string stem;
    Program program;
    /// One for each of the program's uniforms.
    std::vector<UniformValue> values;
    DrawSettings settings;

    /// A line of the report about one of its nodes.
    ReportLine line(Fidelity fidelity, const std::string& node, std::string feature, std::string sentence) const;
    /// The nodes that reach the Output, and then the Output, each after those that feed it. None is muted.
    std::vector<const Node*> usedNodes() const;
    std::vector<std::string> nodesReading(std::string_view context) const { return program.nodesReading(context); }
    /// What the graph calls the node.
    std::string labelOf(const std::string& node) const;
};

struct CompiledRequest {
    /// The request's own material first, then the others that its sample uses, once each.
    std::vector<CompiledMaterial> materials;
    /// For each part of each of the sample's objects, an index into those. A hidden object has none.
    std::vector<std::vector<std::size_t>> ofObject;

    const std::vector<std::size_t>& ofPart() const { return ofObject.at(0); }
};
/// Throws an Error that names the node if a material does not validate.
CompiledRequest compileRequest(const ExportRequest& request, PerVertex perVertex = PerVertex::Honour);

/// Call it last: it adds an exact line for each used node that the report does not mention yet, so that every node
/// is accounted for. It also adds a baked line for each exposed parameter that is no uniform, such as one that
/// sets the Output's Two-sided.
void reportTheRest(const CompiledMaterial& compiled, Report& report);

/// Names the node, in text that is safe within any comment.
std::string nodeComment(const Call& call);

/// The mesh that the viewport draws for these settings: subdivided if they say so.
Mesh meshAsDrawn(const Mesh& mesh, const DrawSettings& settings);

/// The parameter that turns the snow's fall; null if none does.
const Parameter* exposedSnowfall(const CompiledMaterial& compiled);

} // namespace inkfrost
