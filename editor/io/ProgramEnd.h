#pragma once

namespace inkfrost {

/// For `main` to return, once all that must be saved has been. On Windows it ends the process there and then, since
/// MinGW's C++ library can hang while it is unloaded from a program that has had a window and threads.
int endProgram(int status);

} // namespace inkfrost
