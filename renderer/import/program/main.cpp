// inkfrost-import reads the path of a model, as UTF-8, from its standard input, and writes the model as a pack.
// It is a process of its own so that a bad file cannot take the editor with it, and so that it can be cancelled.
#include <iostream>
#include <iterator>

#include "renderer/import/program/Import.h"
#include "renderer/import/program/Platform.h"
#include "renderer/support/Files.h"

int main(int argc, char** /*argv*/) {
    using namespace inkfrost;
    if (argc > 1) {
        std::cerr << "inkfrost runs this program to read models. To inspect one, use: inkfrost info MESH\n";
        return 2;
    }
    try {
        const std::string path(std::istreambuf_iterator<char>(std::cin), {});
        Watchdog watchdog;
        packModel(importModel(fromUtf8(path), watchdog), [](std::string_view piece) {
            if (!piece.empty() && !writeBinaryOutput(piece)) abandonImport("nothing is waiting for the model");
        });
        return 0;
    } catch (const std::bad_alloc&) {
        abandonImport("there is not enough memory to read it");
    } catch (const std::exception& error) {
        abandonImport(error.what());
    }
}
