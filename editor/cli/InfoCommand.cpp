#include <inkfrost/Pose.h>
#include "editor/cli/Commands.h"
#include "editor/cli/SceneOptions.h"
#include "renderer/scene/Model.h"
#include "renderer/support/Json.h"

namespace inkfrost {

void runInfo(CommandLine& line) {
    line.addArgument("MESH", CommandLine::tr("A model file, or a built-in mesh's name."));
    const LoadedModel model = loadModelAloud(line.parse().first().toStdString());
    const Mesh& mesh = *model.mesh;
    Json slots = Json::array();
    for (const MeshPart& part : mesh.parts) slots.push_back(part.name);
    Json animations = Json::array();
    for (const auto& [name, length] : animationsOf(mesh))
        animations.push_back({{"name", name}, {"length", jsonOf(length)}});
    // A model that is drawn nearer the origin than its file has it needs more digits than a float has.
    const auto inFile = [origin = model.whole->origin](glm::vec3 drawn) {
        Json point = jsonOf(drawn);
        for (int axis = 0; axis < 3; ++axis)
            if (origin[axis] != 0) point[axis] = origin[axis] + point[axis].get<double>();
        return point;
    };
    printResult(formatJson({{"triangles", mesh.indices.size() / 3},
                            {"vertices", mesh.positions.size()},
                            {"slots", slots},
                            {"bounds", {{"min", inFile(mesh.bounds.min)}, {"max", inFile(mesh.bounds.max)}}},
                            {"uvs", !mesh.uvs.empty()},
                            {"vertex_colors", !mesh.colors.empty()},
                            {"objects", objectsOf(mesh)},
                            {"animations", animations},
                            {"morphs", morphsOf(mesh)}}));
}

} // namespace inkfrost
