#pragma once

#include "renderer/material/Catalogue.h"

// Variants, and the links that tie a material to other files: its base, and its groups.
namespace inkfrost {

/// How deep bases and groups may nest, together.
inline constexpr std::size_t kMaxLinkDepth = 16;

inline bool isVariant(const Material& material) {
    return material.inheritance.base.get() != nullptr;
}
/// With no values of its own yet.
Material variantOf(const std::string& reference, std::shared_ptr<const Material> base);
/// Makes a variant's graph anew from its base and its values.
void applyInheritance(Material& variant);
/// Takes the parameters that were changed as the variant's own values. Returns false if more than that was changed,
/// which no variant's file can hold.
bool captureOverrides(Material& variant);
/// Lets the base decide the parameter again.
void resetOverride(Material& variant, const std::string& parameter);

/// The files of its bases and groups, and of theirs, as absolute UTF-8 paths.
std::vector<std::string> linkedFiles(const Material& material);
/// Materials as they now stand, by such a path.
using NewestMaterials = std::map<std::string, std::shared_ptr<const Material>>;
/// With the newest of each base and group, however deep. It is the same object if nothing has changed.
std::shared_ptr<const Material> relinked(std::shared_ptr<const Material> material, const NewestMaterials& newest);

/// The file that it was read from, and those of its bases, groups and masks.
std::vector<std::filesystem::path> filesBehind(const std::filesystem::path& file, const Material& material);

inline constexpr std::size_t kMaxMaterialBytes = std::size_t{64} << 20;

} // namespace inkfrost
