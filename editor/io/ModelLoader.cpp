#include "editor/io/ModelLoader.h"

#include <QCoreApplication>

#include "editor/io/Conversions.h"
#include "editor/io/ModelCache.h"
#include "editor/io/ModelImport.h"
#include "editor/io/VrmMaterials.h"
#include "renderer/import/FileSearch.h"
#include "renderer/scene/BuiltInMeshes.h"
#include "renderer/scene/ImageCodec.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// Smaller models import in a blink.
constexpr std::size_t kSmallestCachedPack = 2 * kMegabyte;
/// The share of the work that is done before the textures.
constexpr float kImportShare = 0.9F;

enum class ModelCaching { Use, Refresh };

class ModelReading {
    Q_DECLARE_TR_FUNCTIONS(ModelReading)
public:
    ModelReading(const std::string& source, Progress progress)
        : file_(std::filesystem::absolute("." / fromUtf8(source)).lexically_normal()),
          search_(file_),
          progress_(std::move(progress)) {
        const std::vector<std::string> known = modelExtensions();
        if (std::ranges::count(known, extensionOf(file_)) == 0)
            failOn(fromUtf8(source),
                   tr("it is neither a model file (%1) nor a built-in mesh (%2)")
                       .arg(toQString(joined(known, " ")), toQString(joined(builtInMeshNames(), ", ")))
                       .toStdString());
    }

    std::optional<LoadedModel> read(ModelCaching caching) {
        std::optional<ImportedModel> imported = import(caching);
        if (!imported) return std::nullopt;
        for (const std::string& line : imported->notices) notice(toQString(line));
        for (std::size_t index = 0; index < imported->slots.size(); ++index) {
            if (!report(std::lerp(kImportShare, 1.F, static_cast<float>(index) / imported->slots.size())))
                return std::nullopt;
            const ImportedSlot& slot = imported->slots[index];
            MeshPart& part = imported->mesh.parts[index];
            part.baseTexture = texture(slot.base, *imported);
            part.normalTexture = texture(slot.normal, *imported);
            if (!slot.tinted && !part.baseTexture.empty()) part.baseColor = {255, 255, 255};
        }
        loaded_.mesh = std::make_shared<const Mesh>(std::move(imported->mesh));
        if (extensionOf(file_) == ".vrm") readVrmMaterials();
        return report(1) ? std::optional(std::move(loaded_)) : std::nullopt;
    }

private:
    bool report(float share) const { return !progress_ || progress_(share); }
    void notice(const QString& text) {
        loaded_.notices.push_back(toUtf8(file_.filename()) + ": " + text.toStdString());
    }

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

    void readVrmMaterials() {
        try {
            auto materials = vrmMaterials(file_);
            for (const MeshPart& part : loaded_.mesh->parts) loaded_.materials.insert(materials.extract(part.name));
        } catch (const Error& error) {
            notice(tr("its MToon materials were left out: %1").arg(error.what()));
        }
    }

    MeshTexture texture(const ImportedTexture& wanted, const ImportedModel& model) {
        if (wanted.name.empty()) return {};
        const auto [entry, added] = textures_.try_emplace({wanted.name, wanted.image});
        if (!added) return entry->second;
        if (wanted.image >= 0) {
            try {
                entry->second.image = std::make_shared<const Image>(decodeImage(model.images[wanted.image]));
            } catch (const Error& error) {
                notice(tr("its embedded texture \"%1\" was left out: %2").arg(toQString(wanted.name), error.what()));
            }
        } else if (const auto found = search_.findImage(wanted.name)) {
            entry->second.file = *found;
        } else {
            notice(tr("its texture \"%1\" was not found").arg(toQString(wanted.name)));
        }
        return entry->second;
    }

    std::filesystem::path file_;
    FileSearch search_;
    Progress progress_;
    std::map<std::pair<std::string, int>, MeshTexture> textures_;
    LoadedModel loaded_;
};

} // namespace

std::optional<LoadedModel> loadModel(const std::string& source, const Progress& progress) {
    if (isBuiltInMesh(source)) return LoadedModel{std::make_shared<const Mesh>(builtInMesh(source))};
    return ModelReading(source, progress).read(ModelCaching::Use);
}

std::optional<LoadedModel> loadModelAfresh(const std::string& source) {
    return isBuiltInMesh(source) ? loadModel(source) : ModelReading(source, {}).read(ModelCaching::Refresh);
}

std::vector<std::string> modelExtensions() {
    return {".obj", ".fbx", ".gltf", ".glb", ".vrm", ".dae", ".ply", ".stl"};
}

} // namespace inkfrost
