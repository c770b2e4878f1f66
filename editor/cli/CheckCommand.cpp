#include "editor/cli/Commands.h"
#include "editor/cli/MaterialOptions.h"
#include "editor/cli/Studio.h"
#include "editor/io/Conversions.h"
#include "editor/io/ShaderCheck.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

void checkMaterial(const std::filesystem::path& file, const std::shared_ptr<const Catalogue>& nodes, Studio& studio) {
    const auto material = std::make_shared<const Material>(loadValidMaterial(file, nodes));
    reportDiagnostics(file, checkShaders(*material));
    const Scene scene{defaultStage(), {{std::make_shared<const Mesh>(builtInMesh("cube")), {material}}}};
    try {
        studio.readTextures(scene);
        // Only the driver can say that it takes the shaders.
        studio.renderer().picture(scene, {16, 16});
    } catch (const Error& error) {
        failOn(file, error.what());
    }
    studio.printNotices();
}

} // namespace

void runCheck(CommandLine& line) {
    addMaterialArgument(line, "MATERIAL...");
    const QStringList materials = line.parse();
    const auto nodes = nodesOf(line);
    Studio studio;
    int failures = 0;
    for (const QString& material : materials) {
        try {
            checkMaterial(materialFile(material), nodes, studio);
        } catch (const Error& error) {
            if (materials.size() == 1) throw;
            printError(error.what());
            ++failures;
            continue;
        }
        printResult(CommandLine::tr("%1: ok").arg(material).toStdString());
    }
    if (failures > 0)
        throw Error(CommandLine::tr("%1 of %2 materials failed").arg(failures).arg(materials.size()).toStdString());
}

} // namespace inkfrost
