#pragma once

#include <inkfrost/Material.h>

#include <limits>

namespace inkfrost {

struct ChoiceOption {
    std::string name, label;
};

struct PortDefinition {
    std::string name, label, help;
    ValueType type = ValueType::Number;
    Value defaultValue;
    /// If set, an unwired input reads this context value (the surface's normal, say) and has no value to edit.
    std::string defaultContext;
    /// False for settings, and for numbers that the host needs before it draws.
    bool wireable = true;
    /// A slider's ends, and the limits of what can be typed.
    glm::vec2 range{0, 1};
    glm::vec2 limits{std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max()};
    std::string unit;
    std::vector<ChoiceOption> options;
    /// "snowfall" marks the direction of snow, which the shelter pass and the viewport's handle follow.
    std::string role;
    /// For an output: the input that it passes on while the node is muted.
    std::string bypass;
};

/// One argument of a node's GLSL function. Its name says what the host passes: see docs/writing-nodes.md.
struct FunctionArgument {
    std::string type, name;
    bool output = false;
};

struct NodeDefinition {
    std::string type, label, category, help;
    /// Further words for the add menu's search.
    std::string keywords;
    std::vector<PortDefinition> inputs, outputs;
    /// The text of its `.glsl` file; empty for the nodes that only the host reads.
    std::string glsl;
    /// Of `node_TYPE`, and of `light_TYPE` if it is a lighting node.
    std::vector<FunctionArgument> arguments, lightArguments;
    /// It needs the pixel's place on screen, so it cannot feed an offset, a width or a Per Vertex node.
    bool pixelOnly = false;

    const PortDefinition* input(std::string_view name) const;
    const PortDefinition* output(std::string_view name) const;
};

/// The node types that the compiler itself gives a meaning.
inline constexpr std::string_view kOutputNode = "output", kOutlineNode = "outline", kPerVertexNode = "per_vertex";

class Catalogue {
public:
    /// Adds or replaces a definition, from the text of its two files. Throws Error.
    void add(std::string_view type, std::string_view json, std::string_view glsl);
    const NodeDefinition* find(std::string_view type) const;
    const std::map<std::string, NodeDefinition, std::less<>>& all() const { return definitions_; }

private:
    std::map<std::string, NodeDefinition, std::less<>> definitions_;
};

/// As files write it: "number", "color", "vector", "uv", "outline", "toggle", "choice", "texture", "ramp".
std::string_view typeName(ValueType type);
/// A number can feed a colour, vector or UV, and a colour can feed a number, as its brightness.
bool canConvert(ValueType from, ValueType to);

} // namespace inkfrost
