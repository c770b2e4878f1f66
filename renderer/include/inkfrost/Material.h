#pragma once

#include <inkfrost/Ramp.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <map>
#include <variant>

namespace inkfrost {

class Catalogue;
struct Material;
struct NodeDefinition;

/// A painted grey picture. See docs/masks.md.
struct Mask;
bool samePaint(const Mask& first, const Mask& second);

/// A shared value that never changes. Two are equal if their values are.
template <typename Type>
struct Shared : std::shared_ptr<const Type> {
    Shared() = default;
    Shared(std::shared_ptr<const Type> value) : std::shared_ptr<const Type>(std::move(value)) {}
    friend bool operator==(const Shared& first, const Shared& second) {
        if (first.get() == second.get() || !first || !second) return first.get() == second.get();
        if constexpr (std::is_same_v<Type, Mask>)
            return samePaint(*first, *second);
        else
            return *first == *second;
    }
};
/// The definitions of the nodes that ship with the library.
std::shared_ptr<const Catalogue> builtInNodes();
/// Those, and a studio's own from the `.json` and `.glsl` pairs in `folder`. Throws Error.
std::shared_ptr<const Catalogue> loadNodes(const std::filesystem::path& folder);

/// The first five can be wired; the others are settings.
enum class ValueType { Number, Color, Vector, Uv, Outline, Toggle, Choice, Texture, Ramp };

/// A string is a choice's option, a ramp's name, or a texture's absolute UTF-8 path (empty for none).
using Value = std::variant<float, Color, glm::vec3, glm::vec2, bool, std::string>;

/// One output of a node.
struct Link {
    std::string node, port;
    bool operator==(const Link&) const = default;
};

/// An input that takes its value from the exposed parameter of this name.
struct ParameterRef {
    std::string name;
    bool operator==(const ParameterRef&) const = default;
};

using Input = std::variant<Value, Link, ParameterRef>;

/// What a node is made from if its type does not say all: see docs/format.md.
struct NodeSource {
    /// A Code node's GLSL, a Group's absolute UTF-8 path, or the type that a Reroute or Group Output carries.
    std::string text;
    /// Why it cannot be drawn; empty if it can.
    std::string fault;
    Shared<Material> group;
    /// It follows from the others. Null for an ordinary node.
    std::shared_ptr<const NodeDefinition> definition;
    bool operator==(const NodeSource& other) const;
};

struct Node {
    /// Unique in its material, and never changed.
    std::string id;
    std::string type;
    /// By port name. A port that is absent has its default.
    std::map<std::string, Input> inputs;
    /// A muted node passes its input through.
    bool muted = false;
    /// Where it is in the editor. The renderer ignores these two.
    glm::vec2 position{0};
    bool collapsed = false;
    UnknownKeys unknown, unknownInputs, unknownLayout;
    /// What the artist calls it. May be empty.
    std::string label;
    NodeSource source;
    bool operator==(const Node&) const = default;
};

/// A value that artists, scripts and games set by name.
struct Parameter {
    std::string name;
    ValueType type = ValueType::Number;
    Value value;
    /// A slider's ends, if they differ from those of the input that uses it.
    std::optional<glm::vec2> range;
    std::string help;
    UnknownKeys unknown;
    bool operator==(const Parameter&) const = default;
};

/// Text among the nodes in the editor. The renderer ignores it.
struct Note {
    /// A frame lies behind nodes, and takes them along when it is moved.
    enum class Kind { Frame, Comment };
    Kind kind = Kind::Frame;
    std::string text;
    glm::vec2 position{0}, size{0};
    UnknownKeys unknown;
    bool operator==(const Note&) const = default;
};

/// What makes a material a variant of another. Its graph is then its base's, with its own values set.
struct Inheritance {
    /// A value that the variant sets, with the ramp or mask that it names.
    struct Override {
        ValueType type = ValueType::Number;
        Value value;
        Ramp ramp;
        Shared<Mask> mask;
        bool operator==(const Override&) const = default;
    };
    /// A preset's name, or an absolute UTF-8 path.
    std::string reference;
    /// Null if the material is no variant.
    Shared<Material> base;
    /// By parameter.
    std::map<std::string, Override> values;
    UnknownKeys unknownValues;
    bool operator==(const Inheritance& other) const;
};

/// Where a material has been exported to. The renderer ignores it.
struct RememberedExport {
    std::string target;
    /// Absolute.
    std::filesystem::path folder;
    /// The editor exports it there whenever it is saved.
    bool onSave = false;
    UnknownKeys unknown;
    bool operator==(const RememberedExport&) const = default;
};

enum class ColorSpace { Linear, Gamma };

/// A look. It is a plain value: cheap to copy, and comparable.
struct Material {
    std::string name, description;
    ColorSpace colorSpace = ColorSpace::Linear;
    std::vector<Parameter> parameters;
    std::map<std::string, Ramp> ramps;
    std::vector<Node> nodes;
    std::shared_ptr<const Catalogue> catalogue = builtInNodes();
    UnknownKeys unknown, unknownLayout;
    /// The pixels of the masks that its inputs name, by that path. They are read along with the material.
    std::map<std::string, Shared<Mask>> masks;
    std::vector<Note> notes;
    Inheritance inheritance;
    /// A variant has its own, and not its base's.
    std::vector<RememberedExport> exports;
    bool operator==(const Material&) const = default;

    /// These give null if there is none.
    const Node* node(std::string_view id) const;
    Node* node(std::string_view id);
    const Parameter* parameter(std::string_view parameterName) const;
    Parameter* parameter(std::string_view parameterName);

    /// Sets an exposed parameter; cheap enough for every frame.
    /// Throws Error if the value has another type, or if the name is unknown, listing the known ones.
    void set(std::string_view parameterName, const Value& value);
    /// Replaces the ramp that a ramp parameter names.
    void set(std::string_view parameterName, Ramp ramp);
    /// As `set`, from a number, `true`, `false`, `#rrggbb`, `x,y,z`, an option, or a texture's or ramp's file.
    void setFromText(std::string_view parameterName, std::string_view text);
};

/// A fault in a graph.
struct Diagnostic {
    enum class Severity { Warning, Error };
    Severity severity = Severity::Error;
    /// Empty if no one node, or no one port, is at fault.
    std::string node, port;
    std::string message;
    bool operator==(const Diagnostic&) const = default;
};

/// Checks types, cycles and names. Faults in nodes that reach no output are only warnings.
std::vector<Diagnostic> validate(const Material& material);
bool hasErrors(const std::vector<Diagnostic>& diagnostics);

/// These throw Error if the text is no material. A faulty graph still loads: see `validate`.
/// Paths in the text are relative to `folder`. A variant's base, groups and masks are read too.
Material loadMaterial(const std::filesystem::path& file, std::shared_ptr<const Catalogue> nodes = builtInNodes());
Material parseMaterial(std::string_view json, const std::filesystem::path& folder,
                       std::shared_ptr<const Catalogue> nodes = builtInNodes());
/// The text of a material file that is to lie in `folder`.
std::string toJson(const Material& material, const std::filesystem::path& folder);

} // namespace inkfrost
