#include "editor/cli/MaterialOptions.h"

#include "editor/io/Conversions.h"
#include "editor/io/ShaderCheck.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {

void addMaterialArgument(CommandLine& line, const QString& name) {
    line.addArgument(name, CommandLine::tr("A material file, or a preset's name such as toon/cel."));
    addNodesOption(line);
}

void addNodesOption(CommandLine& line) {
    line.addOption("nodes", "DIR", CommandLine::tr("Also use the node definitions in this folder."));
}

std::shared_ptr<const Catalogue> nodesOf(const CommandLine& line) {
    return line.has("nodes") ? loadNodes(toPath(line.value("nodes"))) : builtInNodes();
}

void reportDiagnostics(const std::filesystem::path& file, const std::vector<Diagnostic>& diagnostics) {
    std::vector<std::string> errors;
    for (const Diagnostic& diagnostic : diagnostics) {
        QString place;
        if (!diagnostic.node.empty())
            place = diagnostic.port.empty() ? CommandLine::tr("node \"%1\": ").arg(toQString(diagnostic.node))
                                            : CommandLine::tr("node \"%1\", input \"%2\": ")
                                                  .arg(toQString(diagnostic.node), toQString(diagnostic.port));
        const std::string text = toUtf8(file) + ": " + place.toStdString() + diagnostic.message;
        if (diagnostic.severity == Diagnostic::Severity::Error)
            errors.push_back(text);
        else
            printWarning(text);
    }
    if (!errors.empty()) throw Error(joined(errors, "\n"));
}

Material loadValidMaterial(const std::filesystem::path& file, const std::shared_ptr<const Catalogue>& nodes) {
    Material material = loadMaterial(file, nodes);
    reportDiagnostics(file, validate(material));
    if (hasCodeNodes(material)) reportDiagnostics(file, checkShaders(material));
    return material;
}

} // namespace inkfrost
