#include "editor/cli/NodeReference.h"

#include <QString>

#include "renderer/material/Context.h"
#include "renderer/material/ValueJson.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// The line of each input that many nodes have alike, by its name.
using CommonInputs = std::map<std::string, std::string>;

std::string asCode(std::string_view text) {
    return '`' + std::string(text) + '`';
}

/// With its label, unless that is the same words.
std::string titleOfPort(const PortDefinition& port) {
    const QString spelled = QString::fromStdString(port.label).toLower().replace(' ', '_').replace("colour", "color");
    return (spelled.toStdString() == port.name ? "" : port.label + ' ') + asCode(port.name);
}

std::string defaultOfPort(const PortDefinition& port) {
    if (!port.defaultContext.empty()) return asCode("ctx_" + port.defaultContext);
    const Json value = jsonOf(port.defaultValue, port.type, {});
    return asCode(value.is_string() ? value.get<std::string>() : value.dump());
}

std::string inputLine(const PortDefinition& port) {
    std::vector<std::string> facts;
    const bool hasDefault = port.type != ValueType::Outline && port.type < ValueType::Texture;
    if (port.type == ValueType::Choice) {
        for (const ChoiceOption& option : port.options) {
            const std::string name = asCode(option.name);
            facts.insert(name == defaultOfPort(port) ? facts.begin() : facts.end(), name);
        }
    } else {
        facts.push_back(hasDefault ? defaultOfPort(port) : std::string(typeName(port.type)));
    }
    if (port.type == ValueType::Number && port.range != glm::vec2(0, 1))
        facts.push_back(numberText(port.range.x) + "…" + numberText(port.range.y));
    if (!port.unit.empty()) facts.back() += (port.unit == "°" ? "" : " ") + port.unit;
    if (!port.wireable && port.type < ValueType::Outline) facts.emplace_back("no wire");
    return "- " + titleOfPort(port) + " (" + joined(facts, ", ") + "): " + port.help + '\n';
}

CommonInputs commonInputsOf(const Catalogue& catalogue) {
    std::map<std::string, std::map<std::string, int>> uses;
    for (const auto& [type, node] : catalogue.all())
        for (const PortDefinition& port : node.inputs) ++uses[port.name][inputLine(port)];
    CommonInputs common;
    for (const auto& [name, lines] : uses) {
        const auto most = std::ranges::max_element(lines, {}, [](const auto& entry) { return entry.second; });
        if (most->second >= 3) common[name] = most->first;
    }
    return common;
}

std::string nodeSection(const NodeDefinition& node, const CommonInputs& common) {
    std::vector<std::string> shared;
    std::string lines;
    for (const PortDefinition& port : node.inputs) {
        const std::string line = inputLine(port);
        if (const auto found = common.find(port.name); found != common.end() && found->second == line)
            shared.push_back(asCode(port.name));
        else
            lines += line;
    }
    if (!shared.empty()) lines += "- [Common](#common-inputs): " + joined(shared, ", ") + '\n';
    for (const PortDefinition& port : node.outputs) {
        const std::string type(typeName(port.type));
        lines += "- → " + titleOfPort(port) + (type == port.name ? "" : " (" + type + ')') + ": " + port.help + '\n';
    }
    return "\n### " + node.label + "\n\n" + asCode(node.type) + ". " + node.help +
           (node.pixelOnly ? " It cannot run per vertex." : "") + (lines.empty() ? "\n" : "\n\n") + lines;
}

} // namespace

std::string nodeReference(const Catalogue& catalogue) {
    const CommonInputs common = commonInputsOf(catalogue);
    std::map<std::string, std::vector<const NodeDefinition*>> categories;
    for (const auto& [type, node] : catalogue.all()) categories[node.category].push_back(&node);
    std::vector<std::string> contents;
    std::string sections = "\n\n## Common inputs\n\n";
    for (const auto& [name, line] : common) sections += line;
    for (const auto& [category, nodes] : categories) {
        sections += "\n## " + category + " nodes\n";
        for (const NodeDefinition* node : nodes) sections += nodeSection(*node, common);
        contents.push_back('[' + category + "](#" + lowerCase(category) + "-nodes)");
    }
    sections +=
        "\n## Context values\n\nWhat a [node of your own](writing-nodes.md) can read. Directions are unit vectors "
        "in the world.\n\n";
    for (const auto& [name, type, meaning] : contextValues())
        sections.append("- `").append(type).append(" ctx_").append(name).append("`: ").append(meaning) += '\n';
    return "# Nodes\n\nAn arrow marks an output. After an input comes its default, which for a choice is the first "
           "option. "
           "A number's slider\nruns from 0 to 1 unless a range follows, and most take typed values beyond it. "
           "`inkfrost nodes` prints this page.\n\n" +
           joined(contents, " · ") + sections;
}

} // namespace inkfrost
