#pragma once

#include "editor/io/ModelLoader.h"
#include "renderer/support/Json.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {

/// A scratch folder that also stands in for the user's cache and data folders.
class ModelFolder : public ScratchFolder {
public:
    ModelFolder();
};

LoadedModel openModelFile(const std::filesystem::path& file);
/// A file of Debian's assimp-testmodels.
std::filesystem::path assimpModel(std::string_view relative);

/// A triangle that reaches (100, 50, 200), in a file of these axes and units.
std::string fbxTriangle(int upAxis, int frontAxis, int frontSign, const std::string& centimetres);

/// Builds a binary glTF whose mesh 0 is a triangle in material 0, from the origin along +X and +Y, with UVs.
class GlbBuilder {
public:
    GlbBuilder();
    /// Returns the texture's index.
    std::size_t addTexture(const Image& image);
    /// Returns the accessor's index.
    std::size_t addFloats(const std::vector<float>& values, const char* type, int count);
    std::string bytes();

    Json json;

private:
    std::size_t addView(std::string_view data);
    std::string binary_;
};

} // namespace inkfrost::testing
