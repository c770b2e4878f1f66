#pragma once

#include <QWidget>

namespace inkfrost {

class Opener;
struct Workspace;

/// A character, a prop and a winter scene, each with a look that suits it.
QList<QAction*> starterActions(Opener& opener, QObject* owner);
/// A row that offers them. It goes once one is chosen, or it is closed.
QWidget* starterBanner(Opener& opener, QWidget* parent);

/// Notes the saved materials, and the stage or model, that the window has open.
void rememberOpenFiles(const Workspace& workspace);
/// Opens those that are still there. False if no window has ever been closed.
bool reopenFiles(Opener& opener);

} // namespace inkfrost
