#pragma once

#include "renderer/import/Slots.h"
#include "renderer/import/gltf/Properties.h"

// These give a look to a material that holds what core glTF says of it already. They throw Error.
namespace inkfrost {

using TextureReader = std::function<ImportedTexture(const Properties&)>;

void makeUnlit(FileMaterial& material);
/// From the extension VRMC_materials_mtoon. `texture` reads a `textureInfo`.
void readMToon(const Properties& toon, const TextureReader& texture, FileMaterial& material);
/// From an entry of VRM 0.x's `materialProperties`, if it is MToon or unlit. `texture` reads a texture's index.
void readLegacyVrmMaterial(const Properties& unity, const TextureReader& texture, FileMaterial& material);

} // namespace inkfrost
