#pragma once

namespace inkfrost {

/// Opens the editor on `[MATERIAL] [--mesh MESH] [--stage STAGE] [--nodes DIR]`, and returns the exit status once
/// its last window has closed. It makes the QApplication, so there must be none yet.
int runEditor(int argc, char** argv);

/// Sets the program's names and what it asks of OpenGL. Call it before making the QApplication.
void prepareApplication();

} // namespace inkfrost
