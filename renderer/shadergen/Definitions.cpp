#include "renderer/shadergen/Definitions.h"

#include <utility>

#include "renderer/scene/VertexAttributes.h"
#include "renderer/support/Resources.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// Removes the first word from `text`, and returns it.
std::string takeWord(std::string_view& text) {
    std::string word(text.substr(0, text.find_first_of(" (")));
    text = trimmed(text.substr(word.size()));
    return word;
}

Definitions readLibrary(ColorSpace space) {
    // A target that does not keep an attribute reads it as blank, and nodes get it as it is unless more is said.
    Definitions library(forEach(attributeFields(),
                                "@TYPE@ host_mesh_@NAME@ = @VALUE@;\n"
                                "varying @TYPE@ ctx_@NAME@ = host_mesh_@NAME@;\n"));
    for (const auto& [name, text] : resources())
        if (name.starts_with("shaders/host/")) library.add(text);
    library.add(shaderFile("library.glsl"));
    // A gamma material computes on sRGB numbers as they stand, and a linear one on linear light.
    const std::string toLinear = "host_to_linear(color)", toSrgb = "host_to_srgb(color)", same = "color";
    const bool gamma = space == ColorSpace::Gamma;
    library.add(forEach({{"vec3", "ink_decode", gamma ? same : toLinear},
                         {"vec3", "ink_encode", gamma ? same : toSrgb},
                         {"vec3", "host_from_linear", gamma ? toSrgb : same},
                         {"vec3", "host_in_linear", gamma ? toLinear : same}},
                        "@TYPE@ @NAME@(vec3 color) {\n    return @VALUE@;\n}\n"));
    return library;
}

} // namespace

void Definitions::add(std::string_view source) {
    std::string text;
    for (std::string_view line : split(source, '\n')) {
        line = line.substr(0, line.find("//"));
        line = line.substr(0, line.find_last_not_of(" \r") + 1);
        if (line.empty()) continue;
        const bool continues = line.front() == ' ' || line.front() == '}';
        if (!continues && !text.empty()) addOne(std::exchange(text, {}));
        text.append(continues ? "\n" : "").append(line);
    }
    if (!text.empty()) addOne(text);
}

void Definitions::addOne(std::string_view text) {
    using Kind = Definition::Kind;
    const bool varies = text.starts_with("varying "),
               standsIn = text.starts_with("flat ") || text.starts_with("vertex ");
    const std::string qualifier = varies || standsIn ? takeWord(text) + ' ' : "";
    const std::string whole(text), type = takeWord(text), key = (standsIn ? qualifier : "") + takeWord(text);
    if (type == "#define")
        alias(key, std::string(text));
    else if (text.starts_with('('))
        byKey_[key + "()"] = {Kind::Function, whole};
    else if (text.starts_with('=') && text.ends_with(';'))
        byKey_[key] = {varies ? Kind::Varying : Kind::Value, std::string(trimmed(text.substr(1, text.size() - 2))),
                       type};
    else
        throw Error("this is no function, value or alias: " + whole);
}

void Definitions::add(const NodeDefinition& node) {
    for (const GlslFunction& function : node.functions)
        byKey_.try_emplace(function.name + "()",
                           Definition{Definition::Kind::Function, function.text, {}, node.type, function.line});
}

const Definition* Definitions::find(const std::string& key) const {
    const auto found = byKey_.find(key);
    return found == byKey_.end() ? nullptr : &found->second;
}

std::string shaderFile(const std::string& name) {
    return std::string(resources().at("shaders/" + name));
}

const Definitions& hostLibrary(ColorSpace space) {
    static const Definitions kLinear = readLibrary(ColorSpace::Linear), kGamma = readLibrary(ColorSpace::Gamma);
    return space == ColorSpace::Linear ? kLinear : kGamma;
}

std::vector<Field> attributeFields() {
    std::vector<Field> fields;
    for (const VertexAttribute& attribute : vertexAttributes()) {
        std::vector<std::string> numbers(attribute.size());
        for (int i = 0; i < attribute.size(); ++i) numbers[i] = std::to_string(attribute.blank[i]) + ".0";
        const std::string type(attribute.glslType());
        fields.push_back({type, std::string(attribute.name), type + '(' + joined(numbers, ", ") + ')'});
    }
    return fields;
}

} // namespace inkfrost
