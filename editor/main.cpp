#include "editor/cli/Commands.h"
#include "editor/shell/RunEditor.h"

int main(int argc, char** argv) {
    return inkfrost::isCommandLine(argc, argv) ? inkfrost::runCommandLine(argc, argv) : inkfrost::runEditor(argc, argv);
}
