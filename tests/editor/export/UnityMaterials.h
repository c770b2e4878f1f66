#pragma once

#include "editor/export/Exporter.h"

// What the tests of the Unity exports share.
namespace inkfrost::testing {

ExportResult unityExport(const QString& target, const ExportRequest& request);

/// Every kind of node reaches its colour and alpha, and each that can reaches its offset and outline's width too.
/// All of its inputs that can be exposed are, and its textures are `picture`.
Material materialOfEveryNode(const std::filesystem::path& picture);

/// A PNG that tiles smoothly, with no symmetry, and with holes.
std::string lopsidedPng();

} // namespace inkfrost::testing
