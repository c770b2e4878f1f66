#include "editor/graph/Wiring.h"

#include <QCoreApplication>

#include "editor/graph/NodeContent.h"
#include "editor/graph/TidyLayout.h"
#include "editor/io/Conversions.h"
#include "editor/io/Language.h"
#include "renderer/material/NodeSources.h"

namespace inkfrost {
namespace {

struct WiringWords {
    Q_DECLARE_TR_FUNCTIONS(Wiring)
};

std::pair<Link, InputId> inFlowOrder(const WireEnd& first, const WireEnd& second) {
    const WireEnd& from = first.output ? first : second;
    const WireEnd& to = first.output ? second : first;
    return {{from.node, from.port}, {to.node, to.port}};
}

/// A Reroute or Group Output with no wires yet takes the type of the first that it gets.
bool takesAnyType(const Material& material, const WireEnd& end) {
    const Node* node = material.node(end.node);
    return node && (isSourced(*node, kRerouteNode) || isSourced(*node, kGroupOutputNode)) &&
           !hasWires(material, end.node);
}

void matchTypes(Material& material, const WireEnd& first, const WireEnd& second) {
    for (const auto& [end, other] : {std::pair{first, second}, {second, first}}) {
        const ValueType type = typeAt(material, other);
        if (!takesAnyType(material, end) || type > ValueType::Outline) continue;
        Node& node = *material.node(end.node);
        return setSource(node, passingSource(node.type, type));
    }
}

} // namespace

ValueType typeAt(const Material& material, const WireEnd& end) {
    const PortDefinition* port =
        end.output ? outputDefinition(material, {end.node, end.port}) : inputDefinition(material, {end.node, end.port});
    return port ? port->type : ValueType::Number;
}

QString whyNotJoined(const Material& material, const WireEnd& first, const WireEnd& second) {
    if (first.output == second.output) {
        return first.output
                   ? WiringWords::tr("Both of these are outputs. Drop the wire on an input, at a node's left.")
                   : WiringWords::tr("Both of these are inputs. Drop the wire on an output, at a node's right.");
    }
    const auto [from, to] = inFlowOrder(first, second);
    const PortDefinition* input = inputDefinition(material, to);
    const QString label = catalogueText(input ? input->label : to.port);
    std::optional<Material> matched;
    if (takesAnyType(material, first) || takesAnyType(material, second))
        matchTypes(matched.emplace(material), first, second);
    switch (wireFault(matched ? *matched : material, from, to)) {
        case WireFault::None:
            return {};
        case WireFault::NoSuchPort:
            return WiringWords::tr("This version does not know that node or port.");
        case WireFault::NotWireable:
            return WiringWords::tr("“%1” is a setting: it is fixed before drawing, so it takes no wire.").arg(label);
        case WireFault::WrongType:
            return WiringWords::tr("“%1” takes %2, and this wire carries %3.")
                .arg(label, typePhrase(typeAt(material, {to.node, to.port, false})),
                     typePhrase(typeAt(material, {from.node, from.port})));
        case WireFault::Cycle:
            return WiringWords::tr("That would make a loop: a node cannot feed itself.");
        case WireFault::NeedsPixels:
            return WiringWords::tr("“%1” is worked out for each vertex, and this wire needs pixels.").arg(label);
    }
    return {};
}

void join(Material& material, const WireEnd& first, const WireEnd& second) {
    const auto [from, to] = inFlowOrder(first, second);
    matchTypes(material, first, second);
    connectPorts(material, from, to);
}

bool joinNewNode(Material& material, const WireEnd& end, const std::string& node) {
    std::optional<WireEnd> partner = bestPartner(material, end, node);
    if (!partner) return false;
    // A picture that is to give a number is a grey mask, unless it is to cut the surface out.
    const bool isAlpha = end.port == "alpha";
    if (material.node(node)->type == "texture" && !end.output && typeAt(material, end) == ValueType::Number &&
        !isAlpha) {
        partner->port = "color";
        setInput(material, {node, "usage"}, std::string("data"));
    }
    join(material, end, *partner);
    return true;
}

std::optional<WireEnd> bestPartner(const Material& material, const WireEnd& end, const std::string& node) {
    const Node* partner = material.node(node);
    const NodeDefinition* definition = partner ? definitionOf(material, *partner) : nullptr;
    if (!definition) return {};
    std::optional<WireEnd> best;
    int bestScore = -1;
    for (const PortDefinition& port : end.output ? definition->inputs : definition->outputs) {
        const WireEnd candidate{node, port.name, !end.output};
        const bool taken = end.output && (linkInto(*partner, port.name) || parameterOf(material, *partner, port.name));
        const int score = !port.advanced * 4 + (port.type == typeAt(material, end)) * 2 + !taken;
        if (score <= bestScore || !whyNotJoined(material, end, candidate).isEmpty()) continue;
        best = candidate;
        bestScore = score;
    }
    return best;
}

bool insertIntoWire(Material& material, const std::string& node, const InputId& target) {
    const Node* consumer = material.node(target.node);
    const Link* link = consumer ? linkInto(*consumer, target.port) : nullptr;
    if (!link) return false;
    const WireEnd from{link->node, link->port}, to{target.node, target.port, false};
    Material trial = material;
    for (const WireEnd& end : {from, to}) {
        const std::optional<WireEnd> partner = bestPartner(trial, end, node);
        if (!partner) return false;
        join(trial, end, *partner);
    }
    material = std::move(trial);
    return true;
}

void makeRoom(Material& material, const std::string& node, const std::string& source, const std::string& target) {
    if (!material.node(node) || !material.node(source) || !material.node(target)) return;
    const float left = material.node(source)->position.x, right = material.node(target)->position.x;
    if (left >= right) return;
    const float x = material.node(node)->position.x;
    for (Node& each : material.nodes) {
        if (each.id == node) continue;
        if (each.position.x <= left) {
            each.position.x += std::min(0.0F, x - kColumnPitch - left);
        } else if (each.position.x >= right) {
            each.position.x += std::max(0.0F, x + kColumnPitch - right);
        }
    }
}

bool hasWires(const Material& material, const std::string& node) {
    for (const Node& each : material.nodes) {
        for (const auto& [port, input] : each.inputs) {
            const Link* link = std::get_if<Link>(&input);
            if (link && (each.id == node || link->node == node)) return true;
        }
    }
    return false;
}

} // namespace inkfrost
