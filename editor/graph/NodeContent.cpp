#include "editor/graph/NodeContent.h"

#include <QCoreApplication>

#include "editor/document/Tabs.h"
#include "editor/graph/ValuePainting.h"
#include "editor/io/Conversions.h"
#include "editor/io/Language.h"
#include "renderer/material/NodeSources.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

struct NodeWords {
    Q_DECLARE_TR_FUNCTIONS(NodeContent)
};

NodeRow portRow(NodeRow::Kind kind, const PortDefinition& port) {
    return {.kind = kind,
            .port = port.name,
            .label = catalogueText(port.label),
            .help = catalogueText(port.help),
            .type = port.type,
            .hasSocket = kind == NodeRow::Kind::Output || port.wireable};
}

bool isFoldable(const Node& node, const PortDefinition& port) {
    if (!port.advanced) return false;
    const auto input = node.inputs.find(port.name);
    return input == node.inputs.end() || input->second == Input(port.defaultValue);
}

NodeRow inputRow(const GraphContext& context, const Node& node, const PortDefinition& port) {
    NodeRow row = portRow(NodeRow::Kind::Socket, port);
    if (const Link* link = linkInto(node, port.name)) {
        row.source = *link;
        row.hasSocket = true;
    } else if (hasValue(port) || parameterOf(context.tabs.front().material(), node, port.name)) {
        row.kind = NodeRow::Kind::Value;
        row.value = editableInput(context, node, port);
        if (hasPicture(row.value.type)) row.height = kPictureRowHeight;
    }
    return row;
}

void addDefinedRows(const GraphContext& context, const Node& node, const NodeDefinition& definition, bool unfolded,
                    std::vector<NodeRow>& rows) {
    for (const PortDefinition& port : definition.outputs) rows.push_back(portRow(NodeRow::Kind::Output, port));
    const auto foldable = std::ranges::count_if(definition.inputs, [&](auto& port) { return isFoldable(node, port); });
    // One input takes no more room than the row that would hide it.
    const bool folds = foldable > 1;
    for (const PortDefinition& port : definition.inputs) {
        if (!folds || unfolded || !isFoldable(node, port)) rows.push_back(inputRow(context, node, port));
    }
    if (!folds) return;
    rows.push_back({.kind = NodeRow::Kind::More,
                    .label = unfolded ? NodeWords::tr("Fewer") : NodeWords::tr("%1 more").arg(foldable),
                    .help = NodeWords::tr("Shows or hides the settings that are seldom needed"),
                    .height = 18});
}

NodeContent asBend(NodeContent item, const Node& node) {
    const NodeDefinition& definition = *node.source.definition;
    item.rows = {portRow(NodeRow::Kind::Output, definition.outputs.front()),
                 portRow(NodeRow::Kind::Socket, definition.inputs.front())};
    if (const Link* link = linkInto(node, item.rows.back().port)) item.rows.back().source = *link;
    item.width = item.rows.front().width = kBendWidth;
    item.height = kNodeRowHeight;
    item.collapsed = false;
    return item;
}

const NodeRow* findRow(const std::vector<NodeRow>& rows, std::string_view port, bool output) {
    const auto found = std::ranges::find_if(rows, [&](const NodeRow& row) {
        return row.port == port && row.kind != NodeRow::Kind::More && (row.kind == NodeRow::Kind::Output) == output;
    });
    return found == rows.end() ? nullptr : &*found;
}

} // namespace

const NodeRow* NodeContent::input(std::string_view port) const {
    return findRow(rows, port, false);
}

const NodeRow* NodeContent::output(std::string_view port) const {
    return findRow(rows, port, true);
}

NodeContent describeNode(const GraphContext& context, const Node& node, bool unfolded) {
    const Material& material = context.tabs.front().material();
    const NodeDefinition* definition = definitionOf(material, node);
    NodeContent item{.title = catalogueText(titleOf(material, node)),
                     .help = definition ? catalogueText(definition->help) : NodeWords::tr("An unknown kind of node."),
                     .tint = categoryTint(definition ? definition->category : ""),
                     .muted = node.muted,
                     .collapsed = node.collapsed};
    if (isSourced(node, kRerouteNode)) return asBend(std::move(item), node);
    if (definition) addDefinedRows(context, node, *definition, unfolded, item.rows);
    // Wires into inputs that this version does not know are shown too, so that they can be removed.
    for (const auto& [port, input] : node.inputs) {
        if (const Link* link = std::get_if<Link>(&input); link && !item.input(port)) {
            item.rows.push_back({.port = port, .label = readableName(port), .hasSocket = true, .source = *link});
        }
    }
    const bool oneOutput = definition && definition->outputs.size() == 1;
    qreal y = kNodeHeader + 3;
    for (NodeRow& row : item.rows) {
        item.showsShared |= !row.value.parameter.empty() || hasPicture(row.value.type);
        if (item.collapsed || (oneOutput && row.kind == NodeRow::Kind::Output)) {
            row.height = kNodeHeader;
        } else {
            row.top = std::exchange(y, y + row.height);
            item.height = y + 4;
        }
    }
    return item;
}

QColor categoryTint(std::string_view category) {
    static const std::pair<const char*, QColor> kTints[] = {
        {"input", {0x3d, 0x5a, 0x50}}, {"texture", {0x5e, 0x4a, 0x39}}, {"pattern", {0x5e, 0x4a, 0x39}},
        {"colo", {0x5b, 0x53, 0x35}},  {"light", {0x4c, 0x46, 0x6e}},   {"snow", {0x38, 0x58, 0x6e}},
        {"styl", {0x61, 0x42, 0x5a}},  {"effect", {0x61, 0x42, 0x5a}},  {"output", {0x66, 0x3e, 0x42}}};
    const std::string name = lowerCase(category);
    for (const auto& [start, tint] : kTints) {
        if (name.starts_with(start)) return tint;
    }
    return {0x45, 0x4a, 0x53};
}

QString typePhrase(ValueType type) {
    switch (type) {
        case ValueType::Number:
            return NodeWords::tr("a number");
        case ValueType::Color:
            return NodeWords::tr("a colour");
        case ValueType::Vector:
            return NodeWords::tr("a vector");
        case ValueType::Uv:
            return NodeWords::tr("a UV");
        case ValueType::Outline:
            return NodeWords::tr("an outline");
        default:
            return NodeWords::tr("a setting");
    }
}

} // namespace inkfrost
