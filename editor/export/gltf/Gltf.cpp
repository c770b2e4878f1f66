#include "editor/export/gltf/Gltf.h"

#include <glm/gtc/quaternion.hpp>
#include "editor/export/Glb.h"
#include "editor/export/SafeNames.h"
#include "editor/export/gltf/MToonWriter.h"
#include "editor/export/gltf/ModelBake.h"
#include "renderer/scene/Rig.h"

namespace inkfrost {
namespace {

ExportResult makeGltf(const ExportRequest& request) {
    const SceneObject& object = request.sample.value().objects.at(0);
    const float scale = glm::length(glm::vec3(object.transform[0]));
    GlbWriter glb;
    MToonWriter writer(
        [&](const Image& image, bool mipmaps) {
            return glb.addTexture(glb.addImage(image), {.sampler = {.mipmaps = mipmaps}});
        },
        scale, request.size.y);
    ExportResult result;
    result.report = bakeModel(
        request, BakedMesh::MayChange, [&](std::size_t part, const BakedPart& baked, const CompiledMaterial& look) {
            glb.addPrimitive(baked.mesh,
                             glb.addMaterial(writer.material(object.mesh->parts[part].name, baked, look.settings)));
        });
    const glm::quat rotation = glm::normalize(glm::quat_cast(glm::mat3(object.transform) / scale));
    result.files[UniqueNames().fileStem(request.material->name) + ".glb"] =
        glb.finish(request.material->name, rotation);
    result.report.push_back(
        sceneLine(Fidelity::Dropped, ExportText::tr("Stage"),
                  ExportText::tr("The file has no lights, camera or ground, and hides no object.")));
    if (object.mesh->rig && !object.mesh->rig->model->expressions.empty())
        result.report.push_back(
            sceneLine(Fidelity::Dropped, ExportText::tr("VRM expressions"),
                      ExportText::tr("Only their morphs are kept. Export to VRM to keep all that a VRM has.")));
    return result;
}

} // namespace

ExportTarget gltfTarget() {
    return {.name = "gltf",
            .label = "glTF (MToon)",
            .summary = ExportText::tr(
                "The model and its rig as one GLB file, with the nearest MToon material for each slot and "
                "snow baked into its shape and textures."),
            .proof =
                ExportText::tr("Checked by Khronos's validator, and drawn by three-vrm beside the viewport's picture."),
            .runInEngine = true,
            .make = makeGltf,
            .needsModel = true,
            .keepsSurfaces = true,
            .keepsRig = true};
}

} // namespace inkfrost
