#pragma once

#include <array>
#include <map>

#include "renderer/import/ImportedModel.h"
#include "renderer/import/SlotNames.h"

namespace inkfrost {

/// A material as a reader finds it. Its textures' mappings still name the file's own UV sets.
struct FileMaterial {
    std::string name;
    Color baseColor{255, 255, 255};
    SlotSurface surface;
    ImportedSlot textures;
};

/// How the vertices of one slot get their `uvs` and `extraUvs` from the file's sets.
struct UvPlan {
    int set = 0;
    glm::mat3x2 transform{1};
    /// -1 where no texture needs one.
    std::array<int, 2> extraSets{-1, -1};
    /// False if the normal map is turned or mirrored, so that the file's tangents do not run along it.
    bool keepsTangents = true;

    /// `read` gives a set for the mesh's vertices, or nothing if it has no such set.
    void apply(Mesh& mesh, const std::function<std::vector<glm::vec2>(int set)>& read) const;
};

/// Gathers a model's slots, and the images that they use.
class Slots {
public:
    explicit Slots(ImportedModel& model) : model_(model) {}

    /// Returns the slot's index. Throws Error past the limit.
    std::uint32_t add(FileMaterial material);
    const UvPlan& uvPlan(std::uint32_t slot) const { return plans_[slot]; }

    /// These return the image's index.
    std::int32_t addImageFile(const std::string& path);
    std::int32_t addEmbeddedImage(const std::string& name, std::string bytes);

    /// For formats that have no alpha mode: sets the material's from its opacity and its opacity texture.
    void setOpacity(FileMaterial& material, float opacity);

private:
    UvPlan planUvs(FileMaterial& material);

    ImportedModel& model_;
    SlotNames names_;
    std::vector<UvPlan> plans_;
    std::map<std::string, std::int32_t> files_;
};

/// Colours in a file are linear light, or else sRGB. What is not a number reads as 1.
Color fileColor(glm::vec4 color, bool linear);
/// The light of an emission colour. Formats other than glTF leave it black beside a texture, and mean white.
glm::vec3 fileEmission(glm::vec3 color, bool linear, bool textured);

/// A name must read back the same from a stage file, which can hold only UTF-8.
std::string validUtf8(std::string_view text);

/// Adds a notice, unless the model has it already, or has more than anyone would read.
void addNotice(ImportedModel& model, const std::string& text);

inline constexpr const char* kPointsAndLinesNotice =
    "its points and lines are not drawn. Give them thickness, or turn them into faces, before you export";

inline constexpr const char* kOnlyPointsAndLines =
    "it has no triangles, only points or lines. Give it faces before you export";

} // namespace inkfrost
