#pragma once

#include <QString>

#include "renderer/material/Edits.h"

// The choices that are made for an artist who drops a wire or a node without naming a port.
namespace inkfrost {

/// One end of a wire: an output, or an input.
struct WireEnd {
    std::string node, port;
    bool output = true;
    bool operator==(const WireEnd&) const = default;
};

ValueType typeAt(const Material& material, const WireEnd& end);
/// Why these two cannot be joined, in an artist's words. Empty if they can.
QString whyNotJoined(const Material& material, const WireEnd& first, const WireEnd& second);
void join(Material& material, const WireEnd& first, const WireEnd& second);
/// Wires a node that has just been added to `end`, and sets it up for that. Returns false if it does not fit.
bool joinNewNode(Material& material, const WireEnd& end, const std::string& node);
/// The port of `node` that suits `end` best: a free one before a taken one, and one of its own type before others.
std::optional<WireEnd> bestPartner(const Material& material, const WireEnd& end, const std::string& node);
/// Routes the wire that arrives at `target` through `node`. Returns false, with nothing changed, if it does not fit.
bool insertIntoWire(Material& material, const std::string& node, const InputId& target);
/// Moves the nodes on either side of an inserted node apart, until it has a column of its own.
void makeRoom(Material& material, const std::string& node, const std::string& source, const std::string& target);
bool hasWires(const Material& material, const std::string& node);

} // namespace inkfrost
