#include "editor/io/SharedModel.h"

#include "renderer/scene/Rig.h"

namespace inkfrost {

SharedModel::SharedModel(const LoadedModel& loaded) : mesh(loaded.mesh) {
    for (const auto& [name, material] : loaded.materials)
        ownMaterials[name] = std::make_shared<const Material>(material);
}

SceneObject SharedModel::placed(const StageModel& entry, const MaterialSource& files,
                                const std::shared_ptr<const Material>& shared) const {
    std::vector<std::shared_ptr<const Material>> materials;
    for (const MeshPart& part : mesh->parts) {
        const auto file = entry.materials.find(part.name);
        const auto assigned = file == entry.materials.end() ? nullptr : files(file->second);
        materials.push_back(assigned                           ? assigned
                            : ownMaterials.contains(part.name) ? ownMaterials.at(part.name)
                                                               : shared);
    }
    SceneObject object = placedObject(entry, mesh, std::move(materials));
    if (object.pose != Pose()) object.pose = knownPart(*mesh, std::move(object.pose));
    return object;
}

} // namespace inkfrost
