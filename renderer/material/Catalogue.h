#pragma once

#include <inkfrost/Material.h>

#include <limits>

#include "renderer/material/GlslText.h"

namespace inkfrost {

struct ChoiceOption {
    std::string name, label;
    /// The first format version that has it.
    int since = 1;
};

struct PortDefinition {
    std::string name, label, help;
    ValueType type = ValueType::Number;
    Value defaultValue;
    /// If set, an unwired input reads this context value (the surface's normal, say) and has no value to edit.
    /// An output that has it gives that value, with no code.
    std::string defaultContext;
    /// False for settings, and for numbers that the host needs before it draws.
    bool wireable = true;
    /// Seldom needed, so a node may fold it away.
    bool advanced = false;
    /// A slider's ends, and the limits of what can be typed.
    glm::vec2 range{0, 1};
    glm::vec2 limits{std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max()};
    std::string unit;
    std::vector<ChoiceOption> options;
    /// "snowfall" marks the direction of snow, which the shelter pass and the viewport's handle follow.
    /// "filter" marks the choice of how the node's texture is filtered.
    /// "mask" and "face_map" mark a texture that is painted in the editor, and that the material holds.
    std::string role;
    /// For an output: the input that it passes on while the node is muted.
    std::string bypass;
    /// The first format version that has it.
    int since = 1;

    bool holdsMask() const { return type == ValueType::Texture && (role == "mask" || role == "face_map"); }
};

struct NodeDefinition {
    std::string type, label, category, help;
    /// Further words for the add menu's search.
    std::string keywords;
    std::vector<PortDefinition> inputs, outputs;
    /// Its `.glsl` file; empty for the nodes that only the host reads.
    std::vector<GlslFunction> functions;
    /// It needs the pixel's place on screen, so it cannot feed an offset, a width or a Per Vertex node.
    bool pixelOnly = false;
    /// False if it draws a surface's own shading, so that such surfaces take cast shadows only from others.
    bool selfShadows = true;
    /// The inputs, and the `light_sum`, that its outputs only scale and add up.
    std::vector<std::string> adds;
    /// The first format version that has it.
    int since = 1;
    /// For a node with a `NodeSource`, the key under which a file holds its text.
    std::string sourceKey;
    /// For a group: how many nodes it stands for.
    std::size_t innerNodes = 0;

    const PortDefinition* input(std::string_view name) const;
    const PortDefinition* output(std::string_view name) const;
    /// `node_TYPE`, and the `light_TYPE` that is summed over the lights; null if it has none.
    /// An argument's name says what the host passes: see docs/writing-nodes.md.
    const GlslFunction* function() const;
    const GlslFunction* lightFunction() const;
};

/// The node types that the compiler itself gives a meaning.
inline constexpr std::string_view kOutputNode = "output", kOutlineNode = "outline", kPerVertexNode = "per_vertex";
inline constexpr std::string_view kCodeNode = "code", kGroupNode = "group", kGroupOutputNode = "group_output",
                                  kRerouteNode = "reroute";

/// The most nodes that may reach the Output. A driver's memory for a shader grows with the square of this.
inline constexpr std::size_t kMaxDrawnNodes = 1024;

class Catalogue {
public:
    /// Adds or replaces a definition, from the text of its two files. Throws Error.
    void add(std::string_view type, std::string_view json, std::string_view glsl);
    const NodeDefinition* find(std::string_view type) const;
    const std::map<std::string, NodeDefinition, std::less<>>& all() const { return definitions_; }

private:
    std::map<std::string, NodeDefinition, std::less<>> definitions_;
};

/// The node's own definition, or else that of its type. Null if the type is unknown.
const NodeDefinition* definitionOf(const Material& material, const Node& node);
/// Throws Error unless each argument of its functions is something that the host passes. It sets `pixelOnly`.
void checkArguments(NodeDefinition& node);

/// As files write it: "number", "color", "vector", "uv", "outline", "toggle", "choice", "texture", "ramp".
std::string_view typeName(ValueType type);
/// A number can feed a colour, vector or UV, and a colour can feed a number, as its brightness.
bool canConvert(ValueType from, ValueType to);
/// How a node's function receives it: a toggle is a bool, a choice is its option's index.
std::string_view glslType(ValueType type);
/// Zero, white, off or empty.
Value blankValue(ValueType type);
bool holdsType(const Value& value, ValueType type);
/// Which of a choice's options the value names; -1 if none.
int optionIndex(const PortDefinition& port, const Value& value);

} // namespace inkfrost
