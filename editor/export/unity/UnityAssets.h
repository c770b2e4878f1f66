#pragma once

#include "editor/export/Exporter.h"
#include "editor/export/Templates.h"

// Unity's text serialisation, and the .meta files by which its assets know each other.
namespace inkfrost {

/// It depends on the path within the export alone, so it stays the same from one export to the next.
std::string unityGuid(const std::string& path);
/// A reference to the main object of the export's file at `path`; a null one if that is empty.
std::string unityReference(const std::string& path);

/// Such as `{x: 1.0, y: 2.0}`, with one letter of `keys` for each number.
std::string unityNumbers(std::string_view keys, glm::vec4 numbers);
/// What follows the colon of a key that holds a list; its dashes stand at column `indent`.
std::string unityList(const std::vector<std::string>& items, int indent);
/// Fills in resources/export/unity/assets/NAME.yaml.
std::string unityYaml(const std::string& name, const Blanks& blanks);

void addUnityMeta(ExportFiles& files, const std::string& path, const std::string& importer);
/// For each folder and file that has none yet.
void addRemainingUnityMetas(ExportFiles& files);

} // namespace inkfrost
