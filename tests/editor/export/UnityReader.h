#pragma once

#include <QStringList>

#include "editor/export/Exporter.h"

// Reads a Unity export's files much as Unity would. All of it throws Error.
namespace inkfrost::testing {

/// The first group of each match.
QStringList captures(const QString& text, const QString& pattern);
/// What follows the first `key:` in YAML, and the numbers in that.
QString yamlField(const QString& yaml, const QString& key);
glm::vec4 yamlNumbers(const QString& yaml, const QString& key);
/// The path of the file whose .meta has the GUID in this reference; empty for a null reference.
std::string referencedPath(const ExportFiles& files, const QString& reference);

struct ShaderLabPass {
    QString lightMode;
    /// Its ShaderLab commands; and its HLSL, after that which the passes share.
    QString commands, code;
};
std::vector<ShaderLabPass> shaderLabPasses(const std::string& shader);

/// Such as `_FORWARD_PLUS` or `UNITY_VERSION=202230`.
using UnityDefines = QStringList;
struct CompiledStages {
    std::string vertex, fragment;
};
/// Compiles both stages with glslang, against the headers in unity/. A keyword is set only if the pass declares it.
void checkPass(const ShaderLabPass& pass, const UnityDefines& defines);
/// And then turns them into GLSL.
CompiledStages passAsGlsl(const ShaderLabPass& pass, const UnityDefines& defines);

/// Runs a program in a folder, and returns what it printed, unless it fails.
QByteArray runTool(const QString& program, const QStringList& arguments, const std::filesystem::path& folder);

} // namespace inkfrost::testing
