#include "tests/editor/io/ModelFixtures.h"

#include <QtEndian>

#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost::testing {

ModelFolder::ModelFolder() {
    qputenv("XDG_CACHE_HOME", path("cache").c_str());
    qputenv("XDG_DATA_HOME", path("data").c_str());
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
    return std::filesystem::path("/usr/share/assimp/models") / relative;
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

GlbBuilder::GlbBuilder()
    : json(Json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "materials": [{"name": "Skin"}], "accessors": [], "bufferViews": []})")) {
    addNumbers<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}, 3);
    addNumbers<float>({0, 1, 1, 1, 0, 0}, 2);
}

std::size_t GlbBuilder::addView(std::string_view data) {
    json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", data.size()}});
    binary_.append(data).append(3 - (data.size() + 3) % 4, '\0');
    return json["bufferViews"].size() - 1;
}

std::size_t GlbBuilder::addTexture(const Image& image) {
    const std::size_t view = addView(encodePng(image));
    json["images"].push_back({{"bufferView", view}, {"mimeType", "image/png"}});
    const std::size_t index = json["images"].size() - 1;
    json["textures"].push_back({{"source", index}});
    return index;
}

std::string GlbBuilder::bytes() {
    json["buffers"] = Json::array({{{"byteLength", binary_.size()}}});
    std::string text = json.dump();
    text.append(3 - (text.size() + 3) % 4, ' ');
    const auto word = [](std::uint32_t number) {
        std::string digits(4, '\0');
        qToLittleEndian(number, digits.data());
        return digits;
    };
    return "glTF" + word(2) + word(28 + text.size() + binary_.size()) + word(text.size()) + "JSON" + text +
           word(binary_.size()) + std::string("BIN\0", 4) + binary_;
}

} // namespace inkfrost::testing
