#pragma once

#include <set>

#include "editor/export/TextureFiles.h"
#include "renderer/support/Json.h"

namespace inkfrost {

/// All that a material's plain shaders are given. One list makes both their declarations and the JSON.
class ShaderInterface {
public:
    ShaderInterface(const CompiledMaterial& compiled, TextureFiles& files);

    /// Vulkan-style GLSL that declares the blocks, the material's textures that the stage reads, and these of the
    /// host's. It also gives the program's uniforms their meaning.
    std::string declarations(const StageCode& stage, const std::set<std::string>& hostTextures) const;
    std::string attributeDeclarations() const;

    /// As docs/export-shaders.md describes them.
    Json attributes, blocks, textures;

private:
    void addMaterial(const CompiledMaterial& compiled, TextureFiles& files, Json& members);
    void addBlock(const std::string& name, Json members);

    /// For each of the program's uniforms: its macros, and its texture's name if it is one.
    std::vector<std::string> macros_, samplers_;
};

} // namespace inkfrost
