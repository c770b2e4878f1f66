#pragma once

#include "editor/io/ModelLoader.h"
#include "renderer/support/Json.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {

/// A scratch folder that also stands in for the user's cache and data folders.
class ModelFolder : public ScratchFolder {
public:
    ModelFolder();
    /// Writes a model, and reads it.
    LoadedModel open(std::string_view name, std::string_view bytes) const;
};

LoadedModel openModelFile(const std::filesystem::path& file);
/// Whether its bounds are these, to a tenth of a millimetre.
bool spans(const Mesh& mesh, glm::vec3 min, glm::vec3 max);
/// All its notices, a line each.
QString noticesOf(const LoadedModel& model);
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
    /// Of any component type; `width` numbers make an item. Returns the accessor's index.
    template <typename Number>
    std::size_t addNumbers(const std::vector<Number>& values, int width, bool normalized = false) {
        constexpr int kByte = 5120, kFloat = 5126;
        const int type = std::is_floating_point_v<Number>
                             ? kFloat
                             : kByte + static_cast<int>(sizeof(Number) / 2 * 2) + (std::is_unsigned_v<Number> ? 1 : 0);
        json["accessors"].push_back(
            {{"bufferView", addView({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Number)})},
             {"componentType", type},
             {"normalized", normalized},
             {"count", values.size() / width},
             {"type", width == 1    ? "SCALAR"
                      : width == 16 ? "MAT4"
                                    : "VEC" + std::to_string(width)}});
        return json["accessors"].size() - 1;
    }
    std::size_t addView(std::string_view data);
    Json& primitive() { return json["meshes"][0]["primitives"][0]; }
    std::string bytes();

    Json json;

private:
    std::string binary_;
};

} // namespace inkfrost::testing
