#include "editor/cli/Commands.h"
#include "editor/cli/Console.h"
#include "editor/io/ProgramEnd.h"
#include "editor/shell/RunEditor.h"

namespace inkfrost {
namespace {

int runProgram(int argc, char** argv) {
    const Utf8Console console;
    return isCommandLine(argc, argv) ? runCommandLine(argc, argv) : runEditor(argc, argv);
}

} // namespace
} // namespace inkfrost

int main(int argc, char** argv) {
    return inkfrost::endProgram(inkfrost::runProgram(argc, argv));
}
