#pragma once

#include <QAction>

namespace inkfrost {

class ShownModel;
class StageDocument;

/// A built-in name as a menu shows it: "Torus knot" for `torus-knot`.
QString builtInLabel(const std::string& name);

/// One action for each stage preset, which applies it as an undo step and is checked while the stage matches it.
QList<QAction*> stagePresetActions(StageDocument& stage, const ShownModel& model, QObject* parent);

} // namespace inkfrost
