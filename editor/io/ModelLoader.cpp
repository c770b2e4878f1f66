#include "editor/io/ModelLoader.h"

#include <QCoreApplication>

#include "editor/io/Conversions.h"
#include "editor/io/ModelCache.h"
#include "editor/io/ModelImport.h"
#include "editor/io/ModelTextureStore.h"
#include "renderer/import/FileSearch.h"
#include "renderer/import/MToonGraph.h"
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

/// Cut-out if nearly all that shows is solid, as on a leaf with smooth edges, and otherwise blended.
AlphaMode alphaModeOf(const Image& image, bool orBrightness) {
    orBrightness &= std::ranges::all_of(image.pixels, [](Color texel) { return texel.a == 255; });
    std::size_t solid = 0, partial = 0;
    for (const Color texel : image.pixels) {
        const int alpha = orBrightness ? texel.g : texel.a;
        solid += alpha >= 240 ? 1 : 0;
        partial += alpha > 15 && alpha < 240 ? 1 : 0;
    }
    if (solid == image.pixels.size()) return AlphaMode::Opaque;
    // A texture that is clear throughout holds something else in its alpha.
    if (solid + partial == 0) return AlphaMode::Opaque;
    return partial < solid / 2 ? AlphaMode::Cutout : AlphaMode::Blend;
}

/// Shares the mesh where the model holds nothing more.
void setGeometry(LoadedModel& loaded, Mesh mesh, Model model) {
    loaded.mesh = std::make_shared<const Mesh>(std::move(mesh));
    if (model.nodes.empty()) placeWhole(model, loaded.mesh);
    loaded.whole = std::make_shared<const Model>(std::move(model));
}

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
        imported_ = std::move(*imported);
        for (const std::string& line : imported_.notices) notice(toQString(line));
        std::map<std::string, MeshPart*> drawn;
        for (MeshPart& part : imported_.mesh.parts) drawn[part.name] = &part;
        for (std::size_t index = 0; index < imported_.slots.size(); ++index) {
            if (!report(std::lerp(kImportShare, 1.F, static_cast<float>(index) / imported_.slots.size())))
                return std::nullopt;
            MeshPart& slot = imported_.model.slots[index];
            addTextures(slot, imported_.slots[index]);
            const auto part = drawn.find(slot.name);
            if (part == drawn.end()) continue;
            slot.firstIndex = part->second->firstIndex;
            slot.indexCount = part->second->indexCount;
            *part->second = slot;
            if (const auto& look = imported_.slots[index].look) addLook(*look, slot);
        }
        setGeometry(loaded_, std::move(imported_.mesh), std::move(imported_.model));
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

    void addTextures(MeshPart& slot, const ImportedSlot& wanted) {
        slot.baseTexture = texture(wanted.base);
        slot.normalTexture = texture(wanted.normal);
        slot.emissionTexture = texture(wanted.emission);
        slot.opacityTexture = texture(wanted.opacity);
        if (!wanted.tinted && !slot.baseTexture.empty()) slot.baseColor = {255, 255, 255, slot.baseColor.a};
        // Without its texture, the whole surface would glow.
        if (wanted.emission && slot.emissionTexture.empty()) slot.surface.emission = glm::vec3(0);
        if (const ImportedTexture& alpha = wanted.opacity ? wanted.opacity : wanted.base;
            alpha && wanted.alphaFromImage) {
            const auto [mode, added] = alphaModes_.try_emplace({alpha.image, static_cast<bool>(wanted.opacity)});
            if (const auto image = added ? pixels(alpha.image) : nullptr)
                mode->second = alphaModeOf(*image, static_cast<bool>(wanted.opacity));
            slot.surface.alphaMode = mode->second;
        }
    }

    void addLook(const MToon& look, const MeshPart& slot) {
        try {
            (imported_.prefersOwnLooks ? loaded_.materials : loaded_.materialsOnRequest)
                .emplace(slot.name, graphOf(look, slot, [this](std::int32_t image) { return imageFile(image); }));
        } catch (const Error& error) {
            notice(tr("its material \"%1\" was left out: %2").arg(toQString(slot.name), error.what()));
        }
    }

    MeshTexture texture(const ImportedTexture& wanted) {
        MeshTexture result = wanted ? find(wanted.image) : MeshTexture();
        result.mapping = wanted.mapping;
        return result;
    }

    const MeshTexture& find(std::int32_t index) {
        const auto [entry, added] = textures_.try_emplace(index);
        if (!added) return entry->second;
        const ImportedImage& image = imported_.images[index];
        if (image.bytes) {
            try {
                entry->second.image = std::make_shared<const Image>(decodeImage(*image.bytes));
            } catch (const Error& error) {
                notice(tr("its embedded texture \"%1\" was left out: %2").arg(toQString(image.name), error.what()));
            }
        } else if (const auto found = search_.findImage(image.name)) {
            entry->second.file = *found;
        } else {
            notice(tr("its texture \"%1\" was not found").arg(toQString(image.name)));
        }
        return entry->second;
    }

    /// Null if the image cannot be read.
    std::shared_ptr<const Image> pixels(std::int32_t index) {
        const MeshTexture& found = find(index);
        try {
            return found.file.empty() ? found.image : std::make_shared<const Image>(loadImage(found.file));
        } catch (const Error& error) {
            notice(tr("a texture was left out: %1").arg(error.what()));
            textures_[index] = {};
            return nullptr;
        }
    }

    /// A material names its textures by file, so an embedded one is given a file.
    std::string imageFile(std::int32_t index) {
        const auto [entry, added] = imageFiles_.try_emplace(index);
        const ImportedImage& image = imported_.images[index];
        if (added && pixels(index))
            entry->second = toUtf8(image.bytes ? storeModelTexture(image.name, *image.bytes) : find(index).file);
        return entry->second;
    }

    std::filesystem::path file_;
    FileSearch search_;
    Progress progress_;
    ImportedModel imported_;
    /// By the image's index.
    std::map<std::int32_t, MeshTexture> textures_;
    std::map<std::int32_t, std::string> imageFiles_;
    std::map<std::pair<std::int32_t, bool>, AlphaMode> alphaModes_;
    LoadedModel loaded_;
};

} // namespace

std::optional<LoadedModel> loadModel(const std::string& source, const Progress& progress) {
    if (!isBuiltInMesh(source)) return ModelReading(source, progress).read(ModelCaching::Use);
    LoadedModel loaded;
    Mesh mesh = builtInMesh(source);
    Model model{.slots = mesh.parts};
    setGeometry(loaded, std::move(mesh), std::move(model));
    return loaded;
}

std::optional<LoadedModel> loadModelAfresh(const std::string& source) {
    return isBuiltInMesh(source) ? loadModel(source) : ModelReading(source, {}).read(ModelCaching::Refresh);
}

std::vector<std::string> modelExtensions() {
    return {".obj", ".fbx", ".gltf", ".glb", ".vrm", ".dae", ".ply", ".stl",
            ".3ds", ".3mf", ".pmx",  ".lwo", ".x",   ".off", ".ms3d"};
}

} // namespace inkfrost
