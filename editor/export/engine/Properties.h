#pragma once

#include "editor/export/TextureFiles.h"
#include "renderer/shadergen/Emitter.h"
#include "renderer/shadergen/SlotOverrides.h"

namespace inkfrost {

enum class EngineLanguage { Godot, Hlsl };

/// A value in an engine's inspector, and so a uniform of the shader.
struct EngineProperty {
    /// An identifier, and the text that an artist knows it by.
    std::string name, label, help;
    ValueType type = ValueType::Number;
    /// As in UniformValue, but a colour is in sRGB, with its alpha.
    glm::vec4 numbers{0};
    glm::vec2 range{0, 1};
    std::vector<std::string> options;
    /// A picture's path within the export; empty if it has none.
    std::string file;
    /// For a texture: whether a node reads it as colour, and whether it reads as white while it has no picture.
    bool holdsColor = false, whiteIfEmpty = false;
    bool holdsNormals = false;
    /// The first node that reads it; empty if it is the host's own.
    std::string node;
    /// What the adapter calls it, if it is the host's own.
    std::string alias;
};

/// A material's exposed parameters, its pictures, and what it reads of the model's own material.
/// All of its other values become constants.
class EngineProperties {
public:
    /// With `wholeSurface` it has the model's colour and textures, whether or not the graph reads them.
    /// Without `textures`, its pictures have no files.
    EngineProperties(const CompiledMaterial& compiled, EngineLanguage language, TextureFiles* textures,
                     bool smoothEdges, bool wholeSurface = false);

    const std::vector<EngineProperty>& all() const { return properties_; }
    /// The name of `host_model_color`, `host_model_texture` or `host_model_normal_map`.
    const std::string& nameOf(const std::string& alias) const { return properties_[ofHost_.at(alias)].name; }
    /// With the values that a part's own material gives; nothing if they are the same.
    std::optional<std::vector<EngineProperty>> forPart(const MeshPart& part, TextureFiles& textures) const;
    /// It reads the program's uniforms as these properties and constants, and prepared meshes, and has `definitions`.
    Adapter adapter(const Dialect& dialect, std::string_view definitions) const;

private:
    void addUniform(const CompiledMaterial& compiled, std::size_t index, TextureFiles* textures);
    void addSidesAndCutOut(const DrawSettings& settings);
    void addForHost(const std::string& alias, EngineProperty property);
    /// Names it, and returns the expression that reads it.
    std::string add(EngineProperty property);

    EngineLanguage language_;
    UniqueNames names_;
    std::vector<EngineProperty> properties_;
    Definitions aliases_;
    std::map<std::string, std::size_t> ofHost_;
    SlotOverrides overrides_;
};

/// Makes the Outline's settings results of its vertex stage, so that those which are exposed stay live in an engine.
void addOutlineSettings(CompiledMaterial& compiled);

/// The first `count` numbers, as shader literals with commas between them.
std::string literalList(glm::vec4 numbers, int count);

/// Ramps share one of Unity's samplers, and so do textures past the first few.
std::string unitySampler(const std::vector<EngineProperty>& all, const EngineProperty& property);

/// The first base of a variant, if its shaders would serve for the variant too, and no other of `all` has its name.
/// Otherwise the material itself.
CompiledMaterial shaderSourceOf(const CompiledMaterial& compiled, const std::vector<CompiledMaterial>& all);

} // namespace inkfrost
