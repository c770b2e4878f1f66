#include "editor/cli/Commands.h"
#include "editor/cli/SceneOptions.h"
#include "editor/export/Writer.h"
#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

ExportTarget targetOption(const CommandLine& line) {
    if (!line.has("to")) throw UsageError(CommandLine::tr("--to TARGET must be given."));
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

} // namespace

void runExport(CommandLine& line) {
    QStringList names;
    for (const ExportTarget& target : exportTargets()) names.append(toQString(target.name));
    line.addOption("to", "TARGET", CommandLine::tr("One of %1.").arg(names.join(", ")));
    line.addOutput("DIR",
                   CommandLine::tr("The folder to write to. With --mesh or --stage it also gets a sample scene."));
    line.addOption("force", {},
                   CommandLine::tr("Replace files that no export wrote, or that have been changed since."));
    line.addOption("dry-run", {}, CommandLine::tr("Print the report, and write nothing."));
    addSceneOptions(line);
    const QString material = line.parse().first();
    const ExportTarget target = targetOption(line);
    const std::filesystem::path folder = line.output();
    const SceneRequest scene = readScene(line, material);

    ExportRequest request{.material = scene.material, .size = scene.size};
    if (target.needsModel || line.has("mesh") || line.has("stage") || line.has("slot")) request.sample = scene.scene;
    const ExportResult result = makeExport(target, request).value_or(ExportResult());
    printResult(reportText(result.report) + reportSummary(result.report));
    if (line.has("dry-run")) return;

    const std::vector<ExportConflict> conflicts = exportConflicts(result.files, folder);
    if (!conflicts.empty() && !line.has("force")) refuseToReplace(folder, conflicts);
    writeExport(result.files, folder, conflicts);
    printResult(CommandLine::tr("Exported to %1").arg(pathText(folder)).toStdString());
}

} // namespace inkfrost
