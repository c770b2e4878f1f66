#include "editor/io/ModelLoader.h"

#include <QCoreApplication>

#include <QTemporaryDir>
#include "editor/io/BlenderImport.h"
#include "editor/io/Conversions.h"
#include "editor/io/ModelCache.h"
#include "editor/io/ModelImport.h"
#include "editor/io/ModelTextureStore.h"
#include "renderer/import/MToonGraph.h"
#include "renderer/import/ModelTextures.h"
#include "renderer/import/Settling.h"
#include "renderer/scene/BuiltInMeshes.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// Smaller models import in a blink.
constexpr std::size_t kSmallestCachedPack = 2 * kMegabyte;
/// The share of the work that is done before the textures.
constexpr float kImportShare = 0.9F, kBlenderShare = 0.7F;

enum class ModelCaching { Use, Refresh };

/// Shares the mesh where the model holds nothing more.
std::shared_ptr<const Model> wholeOf(Model model, const std::shared_ptr<const Mesh>& mesh) {
    placeWhole(model, mesh);
    return std::make_shared<const Model>(std::move(model));
}

class ModelReading {
    Q_DECLARE_TR_FUNCTIONS(ModelReading)
public:
    ModelReading(const std::string& source, Progress progress)
        : file_(fullPath(fromUtf8(source))),

          progress_(std::move(progress)) {
        const std::vector<std::string> known = openedModelExtensions();
        if (std::ranges::count(known, extensionOf(file_)) == 0)
            failOn(fromUtf8(source),
                   tr("it is neither a model file (%1) nor a built-in mesh (%2)")
                       .arg(toQString(joined(known, " ")), toQString(joined(builtInMeshNames(), ", ")))
                       .toStdString());
    }

    std::optional<LoadedModel> read(ModelCaching caching) {
        std::optional<ImportedModel> imported =
            std::ranges::count(blenderExtensions(), extensionOf(file_)) > 0 ? importThroughBlender() : import(caching);
        if (!imported) return std::nullopt;
        imported_ = std::move(*imported);
        ModelTextures textures(file_, imported_);
        for (std::size_t index = 0; index < imported_.slots.size(); ++index) {
            if (!report(std::lerp(kImportShare, 1.F, static_cast<float>(index) / imported_.slots.size())))
                return std::nullopt;
            const bool shows = textures.addTo(index);
            if (const auto& look = imported_.slots[index].look; look && shows)
                addLook(*look, imported_.model.slots[index], textures);
        }
        if (!imported_.model.nodes.empty()) {
            loaded_.whole = std::make_shared<const Model>(std::move(imported_.model));
            attachImportedRig(imported_, loaded_.whole);
        }
        loaded_.mesh = std::make_shared<const Mesh>(std::move(imported_.mesh));
        if (!loaded_.whole) loaded_.whole = wholeOf(std::move(imported_.model), loaded_.mesh);
        for (const std::string& line : imported_.notices)
            loaded_.notices.push_back(toUtf8(file_.filename()) + ": " + line);
        return report(1) ? std::optional(std::move(loaded_)) : std::nullopt;
    }

private:
    bool report(float share) const { return !progress_ || progress_(share); }
    std::optional<ImportedModel> import(ModelCaching caching) const {
        const ModelCache cache;
        if (caching == ModelCaching::Use)
            if (auto kept = cache.find(file_)) return kept;
        const auto bytes = runImport(file_, [this](float share) { return report(share * kImportShare); });
        if (!bytes) return std::nullopt;
        const std::string_view pack(bytes->constData(), bytes->size());
        if (pack.size() >= kSmallestCachedPack) cache.keep(file_, pack);
        try {
            return unpackModel(pack);
        } catch (const Error& error) {
            failOn(file_, error.what());
        }
    }

    std::optional<ImportedModel> importThroughBlender() const {
        const QTemporaryDir folder;
        const std::filesystem::path glb = toPath(folder.filePath("model.glb"));
        const auto notices =
            convertWithBlender(file_, glb, [this](float share) { return report(share * kBlenderShare); });
        if (!notices) return std::nullopt;
        try {
            const auto bytes =
                runImport(glb, [this](float share) { return report(std::lerp(kBlenderShare, kImportShare, share)); });
            if (!bytes) return std::nullopt;
            ImportedModel model = unpackModel({bytes->constData(), static_cast<std::size_t>(bytes->size())});
            model.notices.insert(model.notices.end(), notices->begin(), notices->end());
            return model;
        } catch (const Error& error) {
            failOn(file_, toQString(error.what()).remove(pathText(glb) + ": ").toStdString());
        }
    }

    void addLook(const MToon& look, const MeshPart& slot, ModelTextures& textures) {
        try {
            (imported_.prefersOwnLooks ? loaded_.materials : loaded_.materialsOnRequest)
                .emplace(slot.name,
                         graphOf(look, slot, [&](std::int32_t image) { return imageFile(image, textures); }));
        } catch (const Error& error) {
            imported_.notices.push_back(
                tr("its material \"%1\" was left out: %2").arg(toQString(slot.name), error.what()).toStdString());
        }
    }

    /// A material names its textures by file, so an embedded one is given a file.
    std::string imageFile(std::int32_t index, ModelTextures& textures) {
        const auto [entry, added] = imageFiles_.try_emplace(index);
        const ImportedImage& image = imported_.images[index];
        if (added && textures.pixels(index))
            entry->second =
                toUtf8(image.bytes ? storeModelTexture(image.name, *image.bytes) : textures.find(index).file);
        return entry->second;
    }

    std::filesystem::path file_;
    Progress progress_;
    ImportedModel imported_;
    /// By the image's index.
    std::map<std::int32_t, std::string> imageFiles_;
    LoadedModel loaded_;
};

} // namespace

std::optional<LoadedModel> loadModel(const std::string& source, const Progress& progress) {
    if (!isBuiltInMesh(source)) return ModelReading(source, progress).read(ModelCaching::Use);
    const auto mesh = std::make_shared<const Mesh>(builtInMesh(source));
    return LoadedModel{mesh, mesh->rig ? mesh->rig->model : wholeOf({.slots = mesh->parts}, mesh)};
}

std::optional<LoadedModel> loadModelAfresh(const std::string& source) {
    return isBuiltInMesh(source) ? loadModel(source) : ModelReading(source, {}).read(ModelCaching::Refresh);
}

std::vector<std::string> modelExtensions() {
    return {".obj", ".fbx", ".gltf", ".glb", ".vrm", ".dae", ".ply", ".stl",
            ".3ds", ".3mf", ".pmx",  ".lwo", ".x",   ".off", ".ms3d"};
}

std::vector<std::string> openedModelExtensions() {
    std::vector<std::string> all = modelExtensions();
    std::ranges::copy(blenderExtensions(), std::back_inserter(all));
    return all;
}

} // namespace inkfrost
