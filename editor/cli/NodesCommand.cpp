#include "editor/cli/Commands.h"
#include "editor/cli/MaterialOptions.h"
#include "editor/cli/MaterialSchema.h"
#include "renderer/material/Catalogue.h"
#include "renderer/material/Context.h"
#include "renderer/material/ValueJson.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

std::string asCode(std::string_view text) {
    return '`' + std::string(text) + '`';
}

std::string kindOfPort(const PortDefinition& port) {
    std::vector<std::string> words{std::string(typeName(port.type))};
    if (port.type == ValueType::Number)
        words.push_back(numberText(port.range.x) + " to " + numberText(port.range.y) +
                        (port.unit.empty() || port.unit == "°" ? "" : " ") + port.unit);
    if (port.type == ValueType::Choice) words.clear();
    for (const ChoiceOption& option : port.options) words.push_back(asCode(option.name));
    if (!port.wireable && port.type < ValueType::Outline) words.emplace_back("no wire");
    return joined(words, ", ");
}

std::string defaultOfPort(const PortDefinition& port) {
    if (!port.defaultContext.empty()) return "the surface's " + asCode(port.defaultContext);
    if (port.type == ValueType::Outline || port.type >= ValueType::Texture) return {};
    const Json value = jsonOf(port.defaultValue, port.type, {});
    return asCode(value.is_string() ? value.get<std::string>() : value.dump());
}

std::string nodeSection(const NodeDefinition& node) {
    std::string text =
        "\n### " + node.label + "\n\n" + asCode(node.type) + ". " + node.help +
        (node.pixelOnly ? " It cannot run per vertex." : "") +
        (node.sourceKey.empty() ? "\n\n| Port | Type | Default | Meaning |\n| --- | --- | --- | --- |\n" : "\n");
    const auto row = [](const std::vector<std::string>& cells) { return "| " + joined(cells, " | ") + " |\n"; };
    for (const PortDefinition& port : node.inputs)
        text += row({port.label + ' ' + asCode(port.name), kindOfPort(port), defaultOfPort(port), port.help});
    for (const PortDefinition& port : node.outputs)
        text += row({"→ " + port.label + ' ' + asCode(port.name), std::string(typeName(port.type)), "", port.help});
    return text;
}

std::string nodeReference(const Catalogue& catalogue) {
    std::map<std::string, std::vector<const NodeDefinition*>> categories;
    for (const auto& [type, node] : catalogue.all()) categories[node.category].push_back(&node);
    std::string contents, sections;
    for (const auto& [category, nodes] : categories) {
        std::vector<std::string> labels;
        sections += "\n## " + category + " nodes\n";
        for (const NodeDefinition* node : nodes) {
            labels.push_back(node->label);
            sections += nodeSection(*node);
        }
        contents += "- [" + category + "](#" + lowerCase(category) + "-nodes): " + joined(labels, ", ") + '\n';
    }
    sections +=
        "\n## Context values\n\nWhat a [node of your own](writing-nodes.md) can read. Directions are unit vectors "
        "in the world.\n\n| Argument | Type | Meaning |\n| --- | --- | --- |\n";
    for (const auto& [name, type, meaning] : contextValues())
        sections.append("| `ctx_").append(name).append("` | ").append(type).append(" | ").append(meaning) += " |\n";
    return "# Nodes\n\nAn arrow marks an output. A range is the slider's; most inputs take typed values beyond it. "
           "A number can feed a\ncolour, vector or UV, and a colour can feed a number, as its brightness. "
           "`inkfrost nodes` prints this page.\n\n" +
           contents + sections;
}

} // namespace

void runNodes(CommandLine& line) {
    addNodesOption(line);
    line.addOption("schema", {}, CommandLine::tr("Print the JSON Schema of material files instead."));
    line.parse();
    const auto nodes = nodesOf(line);
    printResult(trimmed(line.has("schema") ? materialSchema(*nodes) : nodeReference(*nodes)));
}

} // namespace inkfrost
