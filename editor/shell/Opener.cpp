#include "editor/shell/Opener.h"

#include <algorithm>

#include "editor/document/Looks.h"
#include "editor/io/Conversions.h"
#include "editor/shell/Prompts.h"
#include "editor/shell/RecentFiles.h"
#include "editor/shell/Saver.h"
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

} // namespace

Opener::Opener(Workspace& workspace, Saver& saver, QWidget* window)
    : workspace_(workspace), saver_(saver), window_(window) {
    connect(&workspace.images, &ImageCache::changed, this, [this] {
        if (!awaited_.empty()) workspace_.history.whenIdle(this, [this] { placeTextures(); });
    });
    connect(&workspace.model, &ShownModel::changed, this, [this] {
        if (const auto model = fromUtf8(workspace_.model.source()); model.has_root_directory())
            for (const Recent list : {Recent::Files, Recent::Models}) noteRecentFile(model, list);
    });
}

void Opener::open(const std::filesystem::path& file) {
    openAll({file});
}

void Opener::openAll(const std::vector<std::filesystem::path>& files) {
    openBatch(sorted(files));
}

void Opener::openModel(const std::string& source) {
    openBatch({{FileKind::Model, {fromUtf8(source)}}});
}

void Opener::openVariantOf(const std::filesystem::path& base) {
    try {
        const auto material = std::make_shared<const Material>(loadMaterial(base, workspace_.tabs.catalogue()));
        workspace_.tabs.add(variantOfFile(base, material));
    } catch (const Error& error) {
        Q_EMIT workspace_.messages.failure(toQString(error.what()));
    }
}

void Opener::openVariantOfFront() {
    const QPointer<Document> base = &workspace_.tabs.front();
    if (base->file().empty() && !saver_.save(base)) return;
    workspace_.tabs.add(variantOfFile(base->file(), base->snapshot()));
}

Opener::Batch Opener::sorted(const std::vector<std::filesystem::path>& files) {
    Batch batch;
    for (const auto& file : files) batch[kindOf(file)].push_back(file);
    return batch;
}

void Opener::drop(std::vector<std::filesystem::path> files) {
    std::erase_if(files, [this](const auto& file) {
        if (!isShippedPreset(file) || kindOf(file) != FileKind::Material) return false;
        try {
            workspace_.slots.applyPreset(loadMaterial(file, workspace_.tabs.catalogue()));
        } catch (const Error& error) {
            Q_EMIT workspace_.messages.failure(toQString(error.what()));
        }
        return true;
    });
    openAll(files);
}

void Opener::start(const std::vector<std::filesystem::path>& files, const std::filesystem::path& stage,
                   const std::string& mesh) {
    Batch batch = sorted(files);
    for (const auto& [kind, file] : {std::pair{FileKind::Stage, stage}, {FileKind::Model, fromUtf8(mesh)}})
        if (!file.empty()) batch[kind].insert(batch[kind].begin(), file);
    openBatch(std::move(batch));
}

void Opener::openBatch(Batch batch) {
    if (!openStageAndModel(batch)) return;
    for (const auto& file : batch[FileKind::Material])
        if (workspace_.loader.openMaterial(file)) noteRecentFile(file);
    for (const auto& file : batch[FileKind::Texture]) awaited_.push_back({fullPath(file), &workspace_.tabs.front()});
    workspace_.history.finishEdit();
    placeTextures();
    for (const auto& file : batch[FileKind::Ramp]) Q_EMIT rampWanted(file);
    for (const auto& file : batch[FileKind::Unknown])
        Q_EMIT workspace_.messages.failure(
            tr("%1: Inkfrost does not open this kind of file. It opens materials and stages (JSON), models (OBJ, "
               "FBX, glTF, VRM, DAE, PLY, STL, Blender, USD), images, gradients and palettes.")
                .arg(pathText(file)));
}

bool Opener::openStageAndModel(Batch& batch) {
    const auto &stages = batch[FileKind::Stage], &models = batch[FileKind::Model];
    const std::string model = models.empty() ? std::string() : toUtf8(models.front());
    Loader& loader = workspace_.loader;
    if (!stages.empty()) {
        if (!saver_.mayReplaceStage(pathText(stages.front().filename()), false)) return false;
        // A material that is opened along with a stage wins over the one that the stage names.
        using enum Loader::SharedMaterial;
        loader.openStage(stages.front(), model, batch[FileKind::Material].empty() ? FromStage : Keep);
        noteRecentFile(stages.front());
    } else if (models.size() > 1 ||
               (!models.empty() && fromUtf8(model).has_extension() && !workspace_.stage.current().models.empty())) {
        addModels(models);
    } else if (!models.empty()) {
        if (!loader.isShown(model) && !saver_.mayReplaceStage(pathText(models.front().filename()), true)) return false;
        loader.openModel(model);
    }

    if (!stages.empty() && models.size() > 1)
        Q_EMIT workspace_.messages.failure(
            tr("A stage opens on one model, and %1 came first. Drop the others once it is open.")
                .arg(pathText(models.front().filename())));
    if (stages.size() > 1) {
        QStringList rest;
        for (const auto& file : stages) rest << pathText(file.filename());
        const QString first = rest.takeFirst();
        Q_EMIT workspace_.messages.failure(tr("A window shows one stage, and %1 came first. These were not "
                                              "opened:\n\n%2\n\nTo see another beside it, use File > New Window.")
                                               .arg(first, bulleted(rest)));
    }
    return true;
}

void Opener::addModels(const std::vector<std::filesystem::path>& files) {
    std::vector<std::string> sources;
    sources.reserve(files.size());
    for (const auto& file : files) sources.push_back(file.has_extension() ? toUtf8(fullPath(file)) : toUtf8(file));
    workspace_.placed.add(sources, !fromUtf8(workspace_.model.source()).has_root_directory());
}

void Opener::askForModelsToAdd() {
    const History::Pause pause(workspace_.history);
    addModels(askToOpen(window_, tr("Add Models"),
                        {fileFilter(kindName(FileKind::Model), extensionsOf(FileKind::Model))}, true));
}

void Opener::placeTextures() {
    ImageCache& images = workspace_.images;
    for (const AwaitedTexture& texture : std::exchange(awaited_, {})) {
        if (!workspace_.tabs.contains(texture.document)) {
            Q_EMIT workspace_.messages.notice(
                tr("%1 was not used, as its material was closed.").arg(pathText(texture.file.filename())));
            continue;
        }
        if (!images.image(texture.file)) {
            if (const QString error = images.error(texture.file); error.isEmpty())
                awaited_.push_back(texture);
            else
                Q_EMIT workspace_.messages.failure(error);
            continue;
        }
        const Parameter* normalMap = texture.document->material().parameter("normal_map");
        const QString name = pathText(texture.file.filename());
        if (normalMap && normalMap->type == ValueType::Texture && namesNormalMap(toUtf8(texture.file))) {
            texture.document->edit(tr("Set Normal Map"),
                                   [&](Material& m) { m.set("normal_map", toUtf8(texture.file)); });
            Q_EMIT workspace_.messages.notice(tr("%1 is now the normal map.").arg(name));
            continue;
        }
        texture.document->edit(tr("Set Texture"), [&](Material& m) { setAlbedoMap(m, texture.file); });
        Q_EMIT workspace_.messages.notice(tr("%1 is now the colour texture.").arg(name));
    }
}

void Opener::askForAnything() {
    const History::Pause pause(workspace_.history);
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
    const History::Pause pause(workspace_.history);
    openBatch({{kind, askToOpen(window_, tr("Open"), {fileFilter(kindName(kind), extensionsOf(kind))})}});
}

} // namespace inkfrost
