#include "editor/graph/CardContent.h"

#include <QCoreApplication>

#include "editor/document/Workspace.h"
#include "editor/graph/ValuePainting.h"
#include "editor/io/Conversions.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

struct CardWords {
    Q_DECLARE_TR_FUNCTIONS(CardContent)
};

CardRow portRow(CardRow::Kind kind, const PortDefinition& port) {
    return {.kind = kind,
            .port = port.name,
            .label = toQString(port.label),
            .help = toQString(port.help),
            .type = port.type,
            .hasSocket = kind == CardRow::Kind::Output || port.wireable};
}

bool isFoldable(const Node& node, const PortDefinition& port) {
    if (!port.advanced) return false;
    const auto input = node.inputs.find(port.name);
    return input == node.inputs.end() || input->second == Input(port.defaultValue);
}

CardRow inputRow(Workspace& workspace, const Node& node, const PortDefinition& port) {
    CardRow row = portRow(CardRow::Kind::Socket, port);
    if (const Link* link = linkInto(node, port.name)) {
        row.source = *link;
        row.hasSocket = true;
    } else if (hasValue(port) || parameterOf(workspace.document().material(), node, port.name)) {
        row.kind = CardRow::Kind::Value;
        row.value = editableInput(workspace, node, port);
        if (hasPicture(row.value.type)) row.height = kPictureRowHeight;
    }
    return row;
}

void addDefinedRows(Workspace& workspace, const Node& node, const NodeDefinition& definition, bool unfolded,
                    std::vector<CardRow>& rows) {
    for (const PortDefinition& port : definition.outputs) rows.push_back(portRow(CardRow::Kind::Output, port));
    const auto foldable = std::ranges::count_if(definition.inputs, [&](auto& port) { return isFoldable(node, port); });
    // One input takes no more room than the row that would hide it.
    const bool folds = foldable > 1;
    for (const PortDefinition& port : definition.inputs) {
        if (!folds || unfolded || !isFoldable(node, port)) rows.push_back(inputRow(workspace, node, port));
    }
    if (!folds) return;
    rows.push_back({.kind = CardRow::Kind::More,
                    .label = unfolded ? CardWords::tr("Fewer") : CardWords::tr("%1 more").arg(foldable),
                    .help = CardWords::tr("Shows or hides the settings that are seldom needed"),
                    .height = 18});
}

const CardRow* findRow(const std::vector<CardRow>& rows, std::string_view port, bool output) {
    const auto found = std::ranges::find_if(rows, [&](const CardRow& row) {
        return row.port == port && row.kind != CardRow::Kind::More && (row.kind == CardRow::Kind::Output) == output;
    });
    return found == rows.end() ? nullptr : &*found;
}

} // namespace

const CardRow* CardContent::input(std::string_view port) const {
    return findRow(rows, port, false);
}

const CardRow* CardContent::output(std::string_view port) const {
    return findRow(rows, port, true);
}

CardContent describeCard(Workspace& workspace, const Node& node, bool unfolded) {
    const NodeDefinition* definition = workspace.document().material().catalogue->find(node.type);
    CardContent card{.title = toQString(definition ? definition->label : node.type),
                     .help = definition ? toQString(definition->help) : CardWords::tr("An unknown kind of node."),
                     .tint = categoryTint(definition ? definition->category : ""),
                     .muted = node.muted,
                     .collapsed = node.collapsed};
    if (definition) addDefinedRows(workspace, node, *definition, unfolded, card.rows);
    // Wires into inputs that this version does not know are shown too, so that they can be removed.
    for (const auto& [port, input] : node.inputs) {
        if (const Link* link = std::get_if<Link>(&input); link && !card.input(port)) {
            card.rows.push_back({.port = port, .label = readableName(port), .hasSocket = true, .source = *link});
        }
    }
    const bool oneOutput = definition && definition->outputs.size() == 1;
    qreal y = kCardHeader + 3;
    for (CardRow& row : card.rows) {
        card.showsShared |= !row.value.parameter.empty() || hasPicture(row.value.type);
        if (card.collapsed || (oneOutput && row.kind == CardRow::Kind::Output)) {
            row.height = kCardHeader;
        } else {
            row.top = std::exchange(y, y + row.height);
            card.height = y + 4;
        }
    }
    return card;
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
            return CardWords::tr("a number");
        case ValueType::Color:
            return CardWords::tr("a colour");
        case ValueType::Vector:
            return CardWords::tr("a vector");
        case ValueType::Uv:
            return CardWords::tr("a UV");
        case ValueType::Outline:
            return CardWords::tr("an outline");
        default:
            return CardWords::tr("a setting");
    }
}

} // namespace inkfrost
