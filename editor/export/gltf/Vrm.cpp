#include "editor/export/gltf/Vrm.h"

#include "editor/export/GlbChunks.h"
#include "editor/export/SafeNames.h"
#include "editor/export/gltf/LegacyMToon.h"
#include "editor/export/gltf/MToonWriter.h"
#include "editor/export/gltf/ModelBake.h"
#include "renderer/scene/Rig.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

/// Changes a VRM's materials. It only ever adds to the file's lists, so that every index in it stays good.
class VrmPatch {
public:
    explicit VrmPatch(std::string_view bytes) : glb_(bytes), json_(glb_.json) {
        const Json extensions = json_.value("extensions", Json::object());
        legacy_ = !extensions.contains("VRMC_vrm");
        if (legacy_ && !extensions.contains("VRM"))
            throw Error(ExportText::tr("it is no VRM. Export other models to gltf"));
    }

    Json addTexture(const Image& image) {
        const std::string png = encodePng(image);
        glb_.binary.resize((glb_.binary.size() + 3) / 4 * 4);
        const std::size_t view =
            add("bufferViews", {{"buffer", 0}, {"byteOffset", glb_.binary.size()}, {"byteLength", png.size()}});
        glb_.binary += png;
        json_["buffers"][0]["byteLength"] = glb_.binary.size();
        const std::size_t source = add(
            "images", {{"name", "inkfrost " + std::to_string(view)}, {"bufferView", view}, {"mimeType", "image/png"}});
        // Readers of VRM 0.x want a sampler. This one is linear, has mipmaps, and repeats.
        if (!sampler_)
            sampler_ = add("samplers", {{"magFilter", 9729}, {"minFilter", 9987}, {"wrapS", 10497}, {"wrapT", 10497}});
        return {{"index", add("textures", {{"sampler", *sampler_}, {"source", source}})}};
    }

    void replaceMaterial(std::size_t index, Json material) {
        const Json old = json_.at("materials").at(index);
        material["name"] = old.value("name", "");
        if (old.contains("extras")) material["extras"] = old["extras"];
        placeTextures(material, old);
        if (legacy_) {
            Json& entry = json_["extensions"]["VRM"]["materialProperties"][index];
            entry = legacyMToonOf(material, entry.is_object() ? entry : Json::object());
            // What a reader without MToon falls back on.
            material["extensions"] = {{"KHR_materials_unlit", Json::object()}};
        }
        use(legacy_ ? "KHR_materials_unlit" : "VRMC_materials_mtoon");
        json_["materials"][index] = std::move(material);
    }

    std::string file() const { return glb_.file(); }

private:
    std::size_t add(const char* list, Json entry) {
        json_[list].push_back(std::move(entry));
        return json_[list].size() - 1;
    }

    void use(const char* extension) {
        if (const Json& used = json_["extensionsUsed"]; std::find(used.begin(), used.end(), extension) == used.end())
            add("extensionsUsed", extension);
    }

    /// The new pictures lie as the old base texture did.
    static void placeTextures(Json& material, const Json& old) {
        const Json main = old.value("/pbrMetallicRoughness/baseColorTexture"_json_pointer,
                                    old.value("normalTexture", Json::object()));
        for (Json* owner :
             {&material["pbrMetallicRoughness"], &material["extensions"]["VRMC_materials_mtoon"], &material})
            for (const auto& entry : owner->items())
                for (const char* key : {"texCoord", "extensions"})
                    if (entry.key().ends_with("Texture") && entry.key() != "matcapTexture" && main.contains(key))
                        entry.value()[key] = main[key];
    }

    GlbChunks glb_;
    Json& json_;
    bool legacy_ = false;
    std::optional<std::size_t> sampler_;
};

ExportResult patchedVrm(const ExportRequest& request, const std::filesystem::path& file, std::string_view bytes) {
    const SceneObject& object = request.sample.value().objects.at(0);
    VrmPatch vrm(bytes);
    if (!object.mesh->rig) throw Error(ExportText::tr("its rig is past the limits"));
    const Model& model = *object.mesh->rig->model;
    MToonWriter writer([&](const Image& image, bool) { return vrm.addTexture(image); },
                       glm::length(glm::vec3(object.transform[0])), request.size.y);
    ExportResult result;
    Report notes;
    result.report = bakeModel(
        request, BakedMesh::Stays, [&](std::size_t part, const BakedPart& baked, const CompiledMaterial& look) {
            const std::string& name = object.mesh->parts[part].name;
            const std::int32_t index =
                model.fileMaterials.at(std::ranges::find(model.slots, name, &MeshPart::name) - model.slots.begin());
            if (index >= 0)
                vrm.replaceMaterial(index, writer.material(name, baked, look.settings));
            else
                notes.push_back(sceneLine(Fidelity::Dropped, name,
                                          ExportText::tr("These triangles have no material in the file to replace.")));
            const ReportLine line = look.line(Fidelity::Dropped, look.program.outputNode, ExportText::tr("Offset"),
                                              ExportText::tr("The VRM's mesh is left as it is."));
            if (look.program.displaces && std::ranges::count(notes, line) == 0) notes.push_back(line);
        });
    result.report.insert(result.report.end(), notes.begin(), notes.end());
    result.files[UniqueNames().fileStem(toUtf8(file.stem()), "model") + ".vrm"] = vrm.file();
    return result;
}

ExportResult makeVrm(const ExportRequest& request) {
    const std::filesystem::path file = fromUtf8(request.sample.value().stage.model.source);
    if (extensionOf(file) != ".vrm" && extensionOf(file) != ".glb")
        failOn(file, ExportText::tr("it is no VRM. Export other models to gltf"));
    return parseFile(file, 2048 * kMegabyte, [&](std::string_view bytes) {
        try {
            return patchedVrm(request, file, bytes);
        } catch (const Json::exception& error) {
            throw Error(ExportText::tr("its materials cannot be replaced: %1", error.what()));
        }
    });
}

} // namespace

ExportTarget vrmTarget() {
    return {.name = "vrm",
            .label = "VRM",
            .summary =
                ExportText::tr("The same VRM, with the nearest MToon material for each slot, and all else as it was."),
            .proof = ExportText::tr("Checked by Khronos's validator, and loaded by three-vrm. Not run in UniVRM."),
            .runInEngine = true,
            .make = makeVrm,
            .needsModel = true,
            .keepsSurfaces = true,
            .keepsRig = true};
}

} // namespace inkfrost
