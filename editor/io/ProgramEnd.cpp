#include "editor/io/ProgramEnd.h"

#ifdef __MINGW32__
#include <cstdio>

// windows.h would bring its macros to every file that a unity build compiles with this one.
extern "C" __declspec(dllimport) void* __stdcall GetCurrentProcess();
extern "C" __declspec(dllimport) int __stdcall TerminateProcess(void*, unsigned);
#endif

namespace inkfrost {

int endProgram(int status) {
#ifdef __MINGW32__
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), status);
#endif
    return status;
}

} // namespace inkfrost
