#include "editor/cli/Console.h"

#ifdef _WIN32
// windows.h would bring its macros to every file that a unity build compiles with this one.
extern "C" __declspec(dllimport) unsigned __stdcall GetConsoleOutputCP();
extern "C" __declspec(dllimport) int __stdcall SetConsoleOutputCP(unsigned);
#endif

namespace inkfrost {
namespace {

constexpr unsigned kUtf8CodePage = 65001;

/// Gives the one before.
unsigned switchCodePage([[maybe_unused]] unsigned page) {
#ifdef _WIN32
    const unsigned former = GetConsoleOutputCP();
    SetConsoleOutputCP(page);
    return former;
#else
    return kUtf8CodePage;
#endif
}

} // namespace

Utf8Console::Utf8Console() : formerCodePage_(switchCodePage(kUtf8CodePage)) {}

Utf8Console::~Utf8Console() {
    switchCodePage(formerCodePage_);
}

} // namespace inkfrost
