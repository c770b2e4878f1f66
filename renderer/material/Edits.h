#pragma once

#include <functional>

#include "renderer/material/Catalogue.h"

// Questions about a graph, and the changes that keep it whole. Each ignores a node or port that is not there.
namespace inkfrost {

/// One input of a node.
struct InputId {
    std::string node, port;
    bool operator==(const InputId&) const = default;
};

const PortDefinition* inputDefinition(const Material& material, const InputId& input);
const PortDefinition* outputDefinition(const Material& material, const Link& output);
const Node* outputNode(const Material& material);
/// These are null unless the input is wired, or exposed.
const Link* linkInto(const Node& node, const std::string& port);
const Parameter* parameterOf(const Material& material, const Node& node, const std::string& port);
/// The input's own value, its parameter's, or the default.
Value valueOf(const Material& material, const Node& node, const PortDefinition& port);
/// The inputs that use a parameter. The first one's definition gives its range, unit and options.
std::vector<InputId> inputsUsing(const Material& material, std::string_view parameter);
/// What the graph calls the node.
std::string titleOf(const Material& material, const Node& node);
/// Every texture file that it names, once each, but for the masks that it holds. Those inside groups do not count.
std::vector<std::filesystem::path> texturesOf(const Material& material);
/// The first input whose role is "snowfall", if there is one.
std::optional<InputId> snowfallInput(const Material& material);

/// A model's own colour under a three-band ramp.
Material starterMaterial();
/// `wanted`, or that with a number after it, so that `taken` says no.
std::string uniqueName(const std::string& wanted, const std::function<bool(const std::string&)>& taken);

/// Returns the new node's id. If it reads a ramp, it gets a new one.
std::string addNode(Material& material, std::string_view type, glm::vec2 position);
/// Also removes their wires, and the parameters that only they used. The Output node stays.
void removeNodes(Material& material, const std::vector<std::string>& ids);
/// As `removeNodes`, but a wire that ran through them is joined up.
void dissolveNodes(Material& material, const std::vector<std::string>& ids);
/// A material of just these nodes, with the wires among them and their ramps and parameters: for the clipboard.
Material extractNodes(const Material& material, const std::vector<std::string>& ids);
/// Adds an extract's nodes, moved by `shift`, renaming what clashes. Returns their ids.
std::vector<std::string> insertNodes(Material& material, const Material& extract, glm::vec2 shift);

enum class WireFault { None, NoSuchPort, NotWireable, WrongType, Cycle, NeedsPixels };
WireFault wireFault(const Material& material, const Link& from, const InputId& to);
/// Replaces what the input had. Check `wireFault` first.
void connectPorts(Material& material, const Link& from, const InputId& to);
/// Returns the input to its default, whether it was wired, exposed or set.
void resetInput(Material& material, const InputId& input);
/// Sets the input, or its parameter if it is exposed. Numbers are kept within the port's limits.
void setInput(Material& material, const InputId& input, const Value& value);
/// Exposes the input, sharing the parameter if one of that name and type exists. Returns the name that it got.
std::string exposeInput(Material& material, const InputId& input, const std::string& name);
/// The input keeps the parameter's value.
void unexposeInput(Material& material, const InputId& input);
/// These return false if the new name is empty or taken.
bool renameParameter(Material& material, const std::string& from, const std::string& to);
bool renameRamp(Material& material, const std::string& from, const std::string& to);
/// Points every use of one texture file at another.
void relinkTexture(Material& material, const std::filesystem::path& from, const std::filesystem::path& to);

/// The same material, showing one node's output as its unlit colour.
Material previewOf(const Material& material, const Link& output);

} // namespace inkfrost
