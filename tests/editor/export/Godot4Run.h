#pragma once

#include <QJsonObject>
#include "tests/editor/export/GodotRun.h"

namespace inkfrost::testing {

/// `build-godot4/godot4`, which `./dev godot` installs, or else `godot4` on the PATH. Empty if there is neither.
QString godot4Program();

/// Has Godot 4 import the jobs' files, each in a folder of one project, and draw their samples with a renderer:
/// `forward_plus`, `mobile` or `gl_compatibility`. A GDScript declaration without a type is an error. A job's `mesh`
/// names a change in godot/capture4.gd. Throws Error if Godot cannot be run.
std::vector<GodotDrawing> drawInGodot4(const std::vector<GodotJob>& jobs, const QString& renderer);

/// What it prints, run without a window in the project at `folder`.
QString outputOfGodot4(const std::filesystem::path& folder, const QStringList& arguments);

} // namespace inkfrost::testing
