#include "editor/shell/Opener.h"

#include <algorithm>

#include "editor/document/Looks.h"
#include "editor/io/Conversions.h"
#include "editor/shell/Prompts.h"
#include "editor/shell/RecentFiles.h"
#include "renderer/import/ImportedTexture.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

QString kindName(FileKind kind) {
    switch (kind) {
        case FileKind::Material:
            return Opener::tr("Materials");
        case FileKind::Stage:
            return Opener::tr("Stages");
        case FileKind::Model:
            return Opener::tr("Models");
        case FileKind::Texture:
            return Opener::tr("Textures");
        default:
            return Opener::tr("Gradients and palettes");
    }
}

std::vector<FileKind> kindsOf(const std::vector<std::filesystem::path>& files) {
    std::vector<FileKind> kinds(files.size());
    std::ranges::transform(files, kinds.begin(), kindOf);
    return kinds;
}

/// A material that is opened along with a stage wins over the one that the stage names.
Workspace::SharedMaterial sharedMaterialAfter(const std::vector<FileKind>& kinds) {
    return std::ranges::count(kinds, FileKind::Material) > 0 ? Workspace::SharedMaterial::Keep
                                                             : Workspace::SharedMaterial::FromStage;
}

} // namespace

Opener::Opener(Workspace& workspace, QWidget* window) : workspace_(workspace), window_(window) {
    connect(&workspace.images(), &ImageCache::changed, this, &Opener::placeTextures);
    connect(&workspace, &Workspace::meshChanged, this, [this] {
        if (const auto model = fromUtf8(workspace_.stage().model.source); model.is_absolute()) noteRecentFile(model);
    });
}

void Opener::open(const std::filesystem::path& file) {
    openAs(kindOf(file), file);
}

void Opener::openAll(const std::vector<std::filesystem::path>& files) {
    openInOrder(files, kindsOf(files));
}

void Opener::openInOrder(const std::vector<std::filesystem::path>& files, const std::vector<FileKind>& kinds) {
    const std::vector order{FileKind::Stage,   FileKind::Model, FileKind::Material,
                            FileKind::Texture, FileKind::Ramp,  FileKind::Unknown};
    const Workspace::SharedMaterial shared = sharedMaterialAfter(kinds);
    for (const FileKind kind : order)
        for (std::size_t i = 0; i < files.size(); ++i)
            if (kinds[i] == kind) openAs(kind, files[i], shared);
}

void Opener::drop(std::vector<std::filesystem::path> files) {
    std::erase_if(files, [this](const auto& file) {
        if (!isShippedPreset(file) || kindOf(file) != FileKind::Material) return false;
        try {
            workspace_.applyPreset(loadMaterial(file, workspace_.catalogue()));
        } catch (const Error& error) {
            Q_EMIT workspace_.failure(toQString(error.what()));
        }
        return true;
    });
    openAll(files);
}

void Opener::start(const std::vector<std::filesystem::path>& files, const std::filesystem::path& stage,
                   const std::string& mesh) {
    const std::vector<FileKind> kinds = kindsOf(files);
    openInOrder(files, kinds);
    if (!stage.empty())
        workspace_.openStage(stage, mesh, sharedMaterialAfter(kinds));
    else if (!mesh.empty())
        workspace_.openModel(mesh);
}

void Opener::openAs(FileKind kind, const std::filesystem::path& file, Workspace::SharedMaterial shared) {
    switch (kind) {
        case FileKind::Material:
            if (workspace_.openMaterial(file)) noteRecentFile(file);
            break;
        case FileKind::Stage:
            workspace_.openStage(file, {}, shared);
            noteRecentFile(file);
            break;
        case FileKind::Model:
            workspace_.openModel(toUtf8(absolute(file)));
            break;
        case FileKind::Texture:
            awaited_.push_back({absolute(file).lexically_normal(), &workspace_.document()});
            placeTextures();
            break;
        case FileKind::Ramp:
            Q_EMIT rampWanted(file);
            break;
        case FileKind::Unknown:
            Q_EMIT workspace_.failure(
                tr("%1: Inkfrost does not open this kind of file. It opens materials and stages (JSON), models (OBJ, "
                   "FBX, glTF, VRM, DAE, PLY, STL), images, gradients and palettes.")
                    .arg(pathText(file)));
    }
}

void Opener::placeTextures() {
    ImageCache& images = workspace_.images();
    for (const AwaitedTexture& texture : std::exchange(awaited_, {})) {
        if (!texture.document) continue;
        if (!images.image(texture.file)) {
            if (const QString error = images.error(texture.file); error.isEmpty())
                awaited_.push_back(texture);
            else
                Q_EMIT workspace_.failure(error);
            continue;
        }
        const Parameter* normalMap = texture.document->material().parameter("normal_map");
        const QString name = pathText(texture.file.filename());
        if (normalMap && normalMap->type == ValueType::Texture && namesNormalMap(toUtf8(texture.file))) {
            texture.document->edit(tr("Set Normal Map"),
                                   [&](Material& m) { m.set("normal_map", toUtf8(texture.file)); });
            Q_EMIT workspace_.notice(tr("%1 is now the normal map.").arg(name));
            continue;
        }
        texture.document->edit(tr("Set Texture"), [&](Material& m) { setAlbedoMap(m, texture.file); });
        Q_EMIT workspace_.notice(tr("%1 is now the colour texture.").arg(name));
    }
}

void Opener::askForAnything() {
    std::vector<std::string> all;
    QStringList filters;
    for (const FileKind kind :
         {FileKind::Material, FileKind::Stage, FileKind::Model, FileKind::Texture, FileKind::Ramp}) {
        std::ranges::copy(extensionsOf(kind), std::back_inserter(all));
        filters << fileFilter(kindName(kind), extensionsOf(kind));
    }
    filters.prepend(fileFilter(tr("All that Inkfrost opens"), all));
    openAll(askToOpen(window_, tr("Open"), filters, true));
}

void Opener::askFor(FileKind kind) {
    for (const auto& file : askToOpen(window_, tr("Open"), {fileFilter(kindName(kind), extensionsOf(kind))}))
        openAs(kind, file);
}

} // namespace inkfrost
