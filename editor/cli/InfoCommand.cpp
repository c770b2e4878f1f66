#include "editor/cli/Commands.h"
#include "editor/cli/SceneOptions.h"
#include "renderer/support/Json.h"

namespace inkfrost {

void runInfo(CommandLine& line) {
    line.addArgument("MESH", CommandLine::tr("A model file, or a built-in mesh's name."));
    const LoadedModel model = loadModelAloud(line.parse().first().toStdString());
    const Mesh& mesh = *model.mesh;
    Json slots = Json::array();
    for (const MeshPart& part : mesh.parts) slots.push_back(part.name);
    printResult(formatJson({{"triangles", mesh.indices.size() / 3},
                            {"vertices", mesh.positions.size()},
                            {"slots", slots},
                            {"bounds", {{"min", jsonOf(mesh.bounds.min)}, {"max", jsonOf(mesh.bounds.max)}}},
                            {"uvs", !mesh.uvs.empty()},
                            {"vertex_colors", !mesh.colors.empty()}}));
}

} // namespace inkfrost
