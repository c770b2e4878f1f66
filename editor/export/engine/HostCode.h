#pragma once

#include "editor/export/engine/Properties.h"
#include "renderer/shadergen/StageText.h"

// The part of a shader that is the same in every engine, from resources/export/engine. An engine gives the
// declarations that read its own matrices and attributes, in the nodes' subset too.
namespace inkfrost {

/// What a vertex stage hands to its fragment stage.
struct HostVarying {
    std::string type, name, value;
};
/// With `slots` per-vertex values, of which the pass's own come first.
std::vector<HostVarying> hostVaryings(const Pass& pass, int slots);

/// Makes the Outline's settings uniforms of the program, so that those which are exposed stay live in an engine.
void addOutlineSettings(CompiledMaterial& compiled);

/// The light loop of a stage that has one light at hand.
std::string oneLight(const Call& call);

/// Statements that run the vertex stage. They leave the world position to draw in `host_drawn`, and each varying
/// in `owner` + its name.
std::string vertexStatements(const Pass& pass, const std::string& owner, int slots);

/// The declarations that a stage may need, between the engine's own that they read and those that read them.
std::string vertexDeclarations(const std::string& before, const std::string& after);
std::string pixelDeclarations(const std::string& before, const std::string& after);

/// Writes one shader file.
class HostShader {
public:
    /// `functions` are the engine's own that are in the nodes' subset.
    HostShader(const Program& program, const EngineProperties& properties, EngineLanguage language,
               std::string_view functions = {});

    /// The statements and the declarations that they need, in the engine's language.
    std::string body(std::string_view declarations, const std::string& statements, Derivatives derivatives);
    /// All that the bodies so far call.
    const std::string& functions() const { return dialect_.functions(); }

private:
    const EngineProperties& properties_;
    Dialect dialect_;
};

} // namespace inkfrost
