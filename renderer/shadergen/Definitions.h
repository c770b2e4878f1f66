#pragma once

#include "renderer/material/Catalogue.h"
#include "renderer/shadergen/Template.h"

// The host library and the adapters are lists of named definitions in the nodes' GLSL subset, in any order.
// A shader gets those that it needs. Each starts at a line's first column:
//
//   vec3 f(vec3 a) { ... }     A function. It sees other functions and `u_` uniforms, but no value or alias.
//   flat vec3 f(vec3 a) ...    Stands for `f` where a pixel cannot be compared with its neighbours.
//   vec3 name = ...;           A value, worked out once in each stage that reads it.
//   varying vec3 name = ...;   A value that the vertex stage works out, and hands to the pixel stage.
//   #define name ...           An alias. Its text is written in its place, so the language needs no macros.
//   vertex vec3 name = ...;    Stands for the value or alias `name` in the vertex stage.
namespace inkfrost {

struct Definition {
    enum class Kind { Function, Value, Varying, Alias };
    Kind kind = Kind::Alias;
    /// A function's whole text; otherwise an expression.
    std::string text;
    /// Of a value.
    std::string type;
    /// For a node's function: its node's type, and its line in that node's file.
    std::string node;
    int line = 1;
};

/// What is added replaces what had that name.
class Definitions {
public:
    Definitions() = default;
    explicit Definitions(std::string_view source) { add(source); }

    void add(std::string_view source);
    void add(const NodeDefinition& node);
    void alias(const std::string& name, std::string text) { byKey_[name] = {.text = std::move(text)}; }
    void remove(const std::string& key) { byKey_.erase(key); }

    /// A key is a name, after its `flat ` or `vertex ` if it has one. A function's ends in `()`.
    const Definition* find(const std::string& key) const;

private:
    void addOne(std::string_view text);
    std::map<std::string, Definition> byKey_;
};

/// The text of a file in resources/shaders.
std::string shaderFile(const std::string& name);
/// The functions that nodes may call, and all of resources/shaders/host.
const Definitions& hostLibrary(ColorSpace space);
/// The mesh's attributes, each with what it reads as where a mesh lacks it.
std::vector<Field> attributeFields();

} // namespace inkfrost
