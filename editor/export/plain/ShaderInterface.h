#pragma once

#include <set>

#include "editor/export/TextureFiles.h"
#include "renderer/shadergen/Emitter.h"
#include "renderer/support/Json.h"

namespace inkfrost {

/// All that a material's plain shaders are given. One list makes both their declarations and the JSON.
class ShaderInterface {
public:
    ShaderInterface(const CompiledMaterial& compiled, TextureFiles& files);

    /// How the shaders read it, for their adapter.
    const std::string& definitions() const { return definitions_; }
    /// Vulkan-style GLSL that declares the blocks, and the textures that this stage reads.
    std::string declarations(const Emitter& stage) const;

    /// As docs/export-shaders.md describes them. `read` names the attributes that the shaders read.
    static Json attributes(const std::set<std::string>& read);
    Json blocks, textures;

private:
    void addMaterial(const CompiledMaterial& compiled, TextureFiles& files, Json& members);
    void addBlock(const std::string& name, Json members);

    std::string definitions_;
};

} // namespace inkfrost
