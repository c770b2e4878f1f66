#pragma once

#include <inkfrost/Material.h>

#include "editor/cli/CommandLine.h"
#include "editor/io/Presets.h"

namespace inkfrost {

/// Declares a MATERIAL argument under this name, and `--nodes`.
void addMaterialArgument(CommandLine& line, const QString& name = "MATERIAL");
void addNodesOption(CommandLine& line);

/// The built-in nodes, and those of `--nodes`. Throws Error.
std::shared_ptr<const Catalogue> nodesOf(const CommandLine& line);

/// Prints the warnings. If there are errors, throws them all as one Error that names the file and the nodes.
void reportDiagnostics(const std::filesystem::path& file, const std::vector<Diagnostic>& diagnostics);
/// Loads a material and validates it. Throws Error.
Material loadValidMaterial(const std::filesystem::path& file, const std::shared_ptr<const Catalogue>& nodes);

} // namespace inkfrost
