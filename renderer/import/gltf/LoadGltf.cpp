#include <inkfrost/Gltf.h>

#include <list>
#include "renderer/import/ModelTextures.h"
#include "renderer/import/Settling.h"
#include "renderer/import/gltf/Gltf.h"
#include "renderer/scene/Flatten.h"
#include "renderer/support/Files.h"

namespace inkfrost {

GltfModel loadGltf(const std::filesystem::path& file) {
    const std::string bytes = readModelFile(file);
    FileSearch search(file);
    std::list<std::string> read;
    const Companions companions = [&](const std::string& name) -> const std::string* {
        const auto found = search.find(name);
        return found ? &read.emplace_back(readModelFile(*found, false)) : nullptr;
    };
    ImportedModel imported;
    try {
        if (!readGltf(bytes, companions, imported)) throw Error("it is glTF 1. Export it as glTF 2");
        settleModel(imported);
        imported.mesh = flattened(imported.model, imported.deforms);
        prepare(imported.mesh);
    } catch (const Error& error) {
        failOn(file, error.what());
    }
    ModelTextures textures(file, imported);
    for (std::size_t slot = 0; slot < imported.slots.size(); ++slot) textures.addTo(slot);
    const auto model = std::make_shared<const Model>(std::move(imported.model));
    attachImportedRig(imported, model);
    return {std::make_shared<const Mesh>(std::move(imported.mesh)), std::move(imported.notices)};
}

} // namespace inkfrost
