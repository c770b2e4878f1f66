#pragma once

#include <QJsonObject>

#include "editor/export/Exporter.h"

namespace inkfrost::testing {

struct GodotJob {
    /// An export with a sample. Godot also parses the shaders that the sample does not use.
    ExportFiles files;
    /// Properties to set on the model's materials, as GDScript's `str2var` reads them.
    QJsonObject settings;
    /// "plain" takes from the model all that the export prepared. "rigged" also leaves it to a blend shape and a bone
    /// to bring it into place. "cube" puts Godot's own there.
    QString mesh;
    /// What the shaders' clock shows.
    float time = 0;
    /// Godot 4's picture's size and samples.
    glm::ivec2 size{0};
    int samples = 1;
};

struct GodotDrawing {
    /// Empty if Godot drew none.
    Image picture;
    /// The hint of each inspector property, by name.
    QJsonObject properties;
    /// The errors and warnings that Godot printed meanwhile.
    QString complaints;
};

/// Runs Godot 3 once. The first job's export is the project, and the others lie in folders within it.
/// Throws Error if Godot cannot be run.
std::vector<GodotDrawing> drawInGodot(const std::vector<GodotJob>& jobs);

/// For each type of node, the shaders of a material that runs it in every stage that it allows, with its inputs
/// exposed.
ExportFiles shadersOfEveryNode(const ExportTarget& target);

} // namespace inkfrost::testing
