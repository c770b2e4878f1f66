#include "tests/editor/io/ModelFixtures.h"

#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost::testing {

ModelFolder::ModelFolder() {
    useAsHome(path());
}

LoadedModel openModelFile(const std::filesystem::path& file) {
    return loadModel(toUtf8(file)).value_or(LoadedModel());
}

LoadedModel ModelFolder::open(std::string_view name, std::string_view bytes) const {
    return openModelFile(write(name, bytes));
}

bool spans(const Mesh& mesh, glm::vec3 min, glm::vec3 max) {
    return glm::distance(mesh.bounds.min, min) < 1e-4F && glm::distance(mesh.bounds.max, max) < 1e-4F;
}

QString noticesOf(const LoadedModel& model) {
    return QString::fromStdString(joined(model.notices, "\n"));
}

std::filesystem::path assimpModel(std::string_view relative) {
    return fullPath("/usr/share/assimp/models") / relative;
}

std::string fbxTriangle(int upAxis, int frontAxis, int frontSign, const std::string& centimetres) {
    const auto whole = [](const std::string& name, int value) {
        return "P: \"" + name + R"(", "int", "Integer", "",)" + std::to_string(value) + '\n';
    };
    return "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: {\nProperties70: "
           "{\n" +
           whole("UpAxis", upAxis) + whole("UpAxisSign", 1) + whole("FrontAxis", frontAxis) +
           whole("FrontAxisSign", frontSign) + whole("CoordAxis", 0) + whole("CoordAxisSign", 1) +
           R"(P: "UnitScaleFactor", "double", "Number", "",)" + centimetres + R"(
}
}
Objects: {
Geometry: 1, "Geometry::", "Mesh" {
Vertices: *9 {
a: 0,0,0,100,0,0,0,50,200
}
PolygonVertexIndex: *3 {
a: 0,1,-3
}
}
Model: 2, "Model::Sail", "Mesh" {
Version: 232
}
}
Connections: {
C: "OO",2,0
C: "OO",1,2
}
)";
}

bool isSameName(const std::filesystem::path& found, const std::filesystem::path& stored) {
#ifdef _WIN32
    return exists(found) && equivalent(found, stored);
#else
    return found == stored;
#endif
}

} // namespace inkfrost::testing
