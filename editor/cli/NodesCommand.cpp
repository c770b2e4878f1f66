#include "editor/cli/Commands.h"
#include "editor/cli/MaterialOptions.h"
#include "editor/cli/MaterialSchema.h"
#include "editor/cli/NodeReference.h"
#include "renderer/support/Text.h"

namespace inkfrost {

void runNodes(CommandLine& line) {
    addNodesOption(line);
    line.addOption("schema", {}, CommandLine::tr("Print the JSON Schema of material files instead."));
    line.parse();
    const auto nodes = nodesOf(line);
    printResult(trimmed(line.has("schema") ? materialSchema(*nodes) : nodeReference(*nodes)));
}

} // namespace inkfrost
