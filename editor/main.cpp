#include "editor/cli/Commands.h"
#include "editor/cli/Console.h"
#include "editor/shell/RunEditor.h"

int main(int argc, char** argv) {
    const inkfrost::Utf8Console console;
    return inkfrost::isCommandLine(argc, argv) ? inkfrost::runCommandLine(argc, argv) : inkfrost::runEditor(argc, argv);
}
