#include <QDir>
#include <QThread>
#include "editor/cli/Commands.h"
#include "editor/cli/SceneOptions.h"
#include "editor/export/Batch.h"
#include "editor/export/CompiledMaterial.h"
#include "editor/export/SafeNames.h"
#include "editor/io/Conversions.h"
#include "editor/io/Presets.h"
#include "renderer/material/Variants.h"
#include "renderer/support/Files.h"
#include "renderer/support/Json.h"

namespace inkfrost {
namespace {

ExportTarget targetOption(const CommandLine& line) {
    try {
        return exportTarget(line.value("to").trimmed().toLower().toStdString());
    } catch (const Error& error) {
        throw UsageError(toQString(error.what()) + '.');
    }
}

[[noreturn]] void refuseToReplace(const std::filesystem::path& folder, const std::vector<ExportConflict>& conflicts) {
    std::string message =
        CommandLine::tr("nothing was written, because these files are in the way; --force replaces them").toStdString();
    for (const ExportConflict& conflict : conflicts) message += "\n  " + conflictText(conflict);
    failOn(folder, message);
}

/// The date and size that each file had when it was last read.
class FileStamps {
public:
    void note(const std::filesystem::path& file) {
        if (!file.empty()) stamps_.try_emplace(file, stampOf(file));
    }
    void renew() {
        for (auto& [file, stamp] : stamps_) stamp = stampOf(file);
    }
    bool haveChanged() const {
        return std::ranges::any_of(stamps_, [](const auto& entry) { return stampOf(entry.first) != entry.second; });
    }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    static Stamp stampOf(const std::filesystem::path& file) {
        std::error_code missing;
        return {last_write_time(file, missing), file_size(file, missing)};
    }

    std::map<std::filesystem::path, Stamp> stamps_;
};

bool holdsMaterial(const QString& file) {
    try {
        const Json json = parseJson(readFile(toPath(file), kMaxMaterialBytes));
        return json.is_object() && json.value("format", Json()) == "inkfrost-material";
    } catch (const Error&) {
        // Reading it as a material names the cause.
        return true;
    }
}

/// A folder stands for the materials in it and in its folders, but for those in an export.
void addMaterials(const QString& argument, QStringList& materials, int depth = 0) {
    const QDir folder(argument);
    if (!QFileInfo(argument).isDir()) return materials.append(argument);
    const qsizetype before = materials.size();
    for (const QFileInfo& entry : folder.entryInfoList({"*.json"}, QDir::Files, QDir::Name))
        if (holdsMaterial(entry.filePath())) materials << entry.filePath();
    for (const QFileInfo& inner :
         folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name))
        if (!QDir(inner.filePath()).exists(toQString(kExportManifest)))
            addMaterials(inner.filePath(), materials, depth + 1);
    if (depth == 0 && materials.size() == before)
        failOn(toPath(argument), CommandLine::tr("the folder holds no material").toStdString());
}

QStringList materialsIn(const QStringList& arguments) {
    QStringList materials;
    for (const QString& argument : arguments) addMaterials(argument, materials);
    std::set<std::filesystem::path> seen;
    materials.removeIf([&](const QString& each) { return !seen.insert(realPath(materialFile(each))).second; });
    return materials;
}

void addTextures(const Scene& scene, std::set<std::filesystem::path>& files) {
    for (const SceneObject& object : scene.objects) {
        for (const MeshPart& part : object.mesh->parts)
            files.insert(
                {part.baseTexture.file, part.normalTexture.file, part.emissionTexture.file, part.opacityTexture.file});
    }
}

void exportTo(const CommandLine& line, ExportBatch batch, const std::filesystem::path& folder) {
    batch.make();
    for (const auto& [name, report] : batch.made())
        printResult((batch.made().size() > 1 ? "== " + oneLine(name) + '\n' : "") + reportText(report) +
                    reportSummary(report));
    Pruning pruning;
    if (!line.has("dry-run")) {
        const std::vector<ExportConflict> conflicts = batch.conflicts();
        if (!conflicts.empty() && !line.has("force")) refuseToReplace(folder, conflicts);
        pruning = batch.write(conflicts, line.has("prune"));
    }
    for (const std::string& notice : batch.notices()) printWarning(notice);
    for (const std::string& path : pruning.deleted)
        printResult(CommandLine::tr("Deleted %1").arg(toQString(path)).toStdString());
    for (const std::string& path : pruning.kept)
        printWarning(CommandLine::tr("%1 is no longer exported, but has been changed, and stays")
                         .arg(toQString(path))
                         .toStdString());
    if (!line.has("dry-run")) printResult(CommandLine::tr("Exported to %1").arg(pathText(folder)).toStdString());
}

void exportAll(const CommandLine& line, const QStringList& arguments, FileStamps& read) {
    const QStringList materials = materialsIn(arguments);
    if (line.has("name") && materials.size() > 1)
        throw UsageError(CommandLine::tr("--name is for one material, and there are %1.").arg(materials.size()));
    std::map<std::pair<std::string, std::filesystem::path>, std::vector<ExportSource>> batches;
    for (const QString& material : materials) read.note(materialFile(material));
    for (const QString& material : materials) {
        const SceneRequest scene = readScene(line, material);
        std::set<std::filesystem::path> files = scene.files;
        addTextures(scene.scene, files);
        ExportSource source{scene.materialFile,
                            {.material = scene.material, .sample = scene.scene, .size = scene.size},
                            line.value("name").trimmed().toStdString()};
        for (const CompiledMaterial& compiled : compileRequest(source.request).materials)
            for (std::size_t i = 0; i < compiled.values.size(); ++i)
                if (compiled.program.uniforms[i].port->type == ValueType::Texture)
                    files.insert(fromUtf8(compiled.values[i].text));
        for (const std::filesystem::path& file : files) read.note(file);

        std::vector<RememberedExport> places = scene.material->exports;
        if (line.has("to")) places = {{targetOption(line).name, line.output()}};
        if (places.empty())
            throw UsageError(CommandLine::tr("--to TARGET must be given, since %1 remembers no target.").arg(material));
        for (const RememberedExport& place : places) {
            ExportSource& added = batches[{place.target, place.folder}].emplace_back(source);
            if (!exportTarget(place.target).needsModel && !line.has("mesh") && !line.has("stage") && !line.has("slot"))
                added.request.sample.reset();
        }
    }
    for (auto& [place, sources] : batches)
        exportTo(line, {exportTarget(place.first), std::move(sources), place.second}, place.second);
}

[[noreturn]] void watch(const CommandLine& line, const QStringList& arguments) {
    constexpr int kPollMs = 200;
    FileStamps read;
    const auto listing = [&] {
        try {
            return materialsIn(arguments);
        } catch (const Error&) {
            return QStringList();
        }
    };
    while (true) {
        const QStringList listed = listing();
        read.renew();
        try {
            exportAll(line, arguments, read);
        } catch (const UsageError&) {
            throw;
        } catch (const Error& error) {
            printError(error.what());
        }
        printResult(CommandLine::tr("Watching for changes. Ctrl+C ends it.").toStdString());
        while (!read.haveChanged() && listing() == listed) QThread::msleep(kPollMs);
        // A program may still be writing.
        QThread::msleep(kPollMs);
    }
}

} // namespace

void runExport(CommandLine& line) {
    QStringList names;
    for (const ExportTarget& target : exportTargets()) names.append(toQString(target.name));
    line.addOption(
        "to", "TARGET",
        CommandLine::tr("One of %1. Without it and -o, each material goes where it remembers.").arg(names.join(", ")));
    line.addOutput(
        "DIR", CommandLine::tr("The folder to write to. With --mesh or --stage it also gets a sample scene."), false);
    line.addOption("name", "NAME", CommandLine::tr("The name of a single export, in place of the material's."));
    line.addOption("force", {},
                   CommandLine::tr("Replace files that no export wrote, or that have been changed since."));
    line.addOption(
        "prune", {},
        CommandLine::tr(
            "Delete what earlier exports of these materials wrote and this one does not, if it is unchanged."));
    line.addOption("watch", {}, CommandLine::tr("Export again whenever a source changes."));
    line.addOption("dry-run", {}, CommandLine::tr("Print the report, and write nothing."));
    addSceneOptions(line, "MATERIAL...");
    const QStringList arguments = line.parse();
    if (line.has("to") && line.value("output").isEmpty())
        throw UsageError(CommandLine::tr("-o is missing: say where to write."));
    if (line.has("output") && !line.has("to")) throw UsageError(CommandLine::tr("--to TARGET must be given."));
    if (line.has("to")) targetOption(line);
    if (line.has("watch")) watch(line, arguments);
    FileStamps read;
    exportAll(line, arguments, read);
}

} // namespace inkfrost
