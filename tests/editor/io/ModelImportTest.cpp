#include <QRegularExpression>
#include <QTest>
#include <glm/glm.hpp>

#include "editor/io/Conversions.h"
#include "editor/io/ManyModels.h"
#include "renderer/support/Files.h"
#include "tests/editor/io/ModelFixtures.h"
#include "tests/support/Errors.h"

namespace inkfrost::testing {
namespace {

constexpr std::string_view kObjCorners = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

std::string objWithMaterial() {
    return "mtllib Looks.MTL\n" + std::string(kObjCorners) + "usemtl wood\nf 1 2 3\n";
}

} // namespace

class ModelImportTest : public QObject {
    Q_OBJECT
    ModelFolder folder_;

private Q_SLOTS:
    void listsOnlySlotsWithTriangles() {
        folder_.write("slots/looks.mtl", "newmtl wood\nKd 1 0.2 0\nnewmtl wire\nnewmtl unused\n");
        const auto mesh =
            folder_.open("slots/a.obj", objWithMaterial() + "usemtl wire\nl 1 2\nusemtl wood\nf 3 2 1\n").mesh;
        QCOMPARE(mesh->parts.size(), 1);
        QCOMPARE(mesh->parts[0].name, "wood");
        QCOMPARE(mesh->parts[0].indexCount, 6);
        QVERIFY(mesh->parts[0].baseColor == (Color{255, 51, 0}));
        QVERIFY(mesh->uvs.empty() && mesh->normals[mesh->indices[0]] == glm::vec3(0, 0, 1));
    }

    void isWhiteWithoutAMaterial() {
        QVERIFY(folder_.open("bare.obj", std::string(kObjCorners) + "f 1 2 3\n").mesh->parts[0].baseColor ==
                (Color{255, 255, 255}));
        const LoadedModel model = folder_.open("alone/deep/a.obj", objWithMaterial());
        QVERIFY(model.mesh->parts[0].baseColor == (Color{255, 255, 255}));
        QVERIFY(toQString(model.notices.at(0)).contains("Looks.MTL"));
    }

    void readsTextAsPeopleSaveIt() {
        const QString windows = "v 0 0 0\r\nv 2 0 0\r\nv 0 3 0\r\nf 1 2 3\r\n";
        const std::string wide(reinterpret_cast<const char*>(windows.utf16()), windows.size() * 2);
        for (const std::string& bytes : {"\xef\xbb\xbf" + windows.toStdString(), "\xff\xfe" + wide})
            QVERIFY(spans(*folder_.open("雪 材质/My Model.OBJ", bytes).mesh, {0, 0, 0}, {2, 3, 0}));
    }

    void findsTexturesNamedOnAnotherComputer() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"maps\\bark.png", "maps/bark.png"},
            {"Maps/BARK.PNG", "maps/bark.png"},
            {"C:\\Users\\Kim\\bark.png", "bark.png"},
            {"/home/kim/art/maps/bark.png", "maps/bark.png"},
            {"bark.png", "Textures/bark.png"},
            {"old%20bark.png", "old bark.png"},
            {"bark.dds", "bark.tga"},
        };
        int count = 0;
        for (const auto& [written, stored] : cases) {
            const std::string place = "search" + std::to_string(++count) + '/';
            const auto texture = folder_.write(place + stored, "pixels");
            folder_.write(place + "looks.mtl", "newmtl wood\nKd 0 0 0\nmap_Kd " + written + '\n');
            const MeshPart part = folder_.open(place + "a.obj", objWithMaterial()).mesh->parts[0];
            QVERIFY2(isSameName(part.baseTexture.file, texture), written.c_str());
            QVERIFY(part.baseColor == (Color{255, 255, 255}));
        }
        folder_.write("lost/looks.mtl", "newmtl wood\nmap_Kd gone.png\n");
        QVERIFY(toQString(folder_.open("lost/a.obj", objWithMaterial()).notices.at(0))
                    .contains("\"gone.png\" was not found"));
    }

    void honoursFbxAxesAndUnits() {
        QVERIFY(spans(*folder_.open("y.fbx", fbxTriangle(1, 2, 1, "1")).mesh, {0, 0, 0}, {1, 0.5F, 2}));
        QVERIFY(spans(*folder_.open("z.fbx", fbxTriangle(2, 1, -1, "2.54")).mesh, {0, 0, -1.27F}, {2.54F, 5.08F, 0}));
    }

    void placesInstancesAndMirrorsThem() {
        GlbBuilder glb;
        glb.json["scenes"][0]["nodes"] = {0, 1};
        glb.json["nodes"] = Json::parse(R"([{"mesh": 0}, {"translation": [0, 0, 5], "children": [2]},
                                            {"mesh": 0, "scale": [-2, 1, 1]}])");
        const auto mesh = folder_.open("mirror.glb", glb.bytes()).mesh;
        QCOMPARE(mesh->indices.size(), 6);
        QVERIFY(spans(*mesh, {-2, 0, 0}, {1, 1, 5}));
        for (const glm::vec3 normal : mesh->normals) QVERIFY(normal == glm::vec3(0, 0, 1));
        QVERIFY(mesh->tangents[mesh->indices[3]] == glm::vec4(-1, 0, 0, -1));
    }

    void readsGltfColoursAndEmbeddedTextures() {
        GlbBuilder glb;
        const Image texture(2, 1, {1, 2, 3, 4});
        const std::size_t index = glb.addTexture(texture), colors = glb.addNumbers(std::vector(9, 0.5F), 3);
        glb.json["materials"][0]["pbrMetallicRoughness"] = {{"baseColorFactor", {0.5, 1, 0, 1}},
                                                            {"baseColorTexture", {{"index", index}}}};
        glb.json["materials"].push_back({{"name", "Skin"}});
        Json& primitives = glb.json["meshes"][0]["primitives"];
        primitives.push_back(Json(primitives[0]));
        primitives[1]["material"] = 1;
        primitives[1]["attributes"]["COLOR_0"] = colors;
        const auto mesh = folder_.open("skin.glb", glb.bytes()).mesh;
        QVERIFY(mesh->parts[0].baseColor == (Color{188, 255, 0}) && *mesh->parts[0].baseTexture.image == texture);
        QCOMPARE(mesh->parts.at(1).name, "Skin 2");
        QVERIFY(mesh->uvs[mesh->indices[2]] == glm::vec2(0, 1));
        QVERIFY(mesh->colors.front() == (Color{255, 255, 255}) && mesh->colors.back() == (Color{188, 188, 188}));
    }

    void movesUvsAsTheBaseTextureAsks() {
        GlbBuilder glb;
        const std::vector<float> second{0.1F, 0.9F, 0.7F, 0.8F, 0.2F, 0.3F};
        glb.json["meshes"][0]["primitives"][0]["attributes"]["TEXCOORD_1"] = glb.addNumbers(second, 2);
        glb.addTexture(Image(1, 1));
        glb.json["extensionsUsed"] = {"KHR_texture_transform"};
        glb.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] =
            Json::parse(R"({"index": 0, "texCoord": 1,
            "extensions": {"KHR_texture_transform": {"offset": [-0.2, 0.1], "rotation": 0.3, "scale": [1.5, 4]}}})");
        const auto mesh = folder_.open("tiled.glb", glb.bytes()).mesh;
        for (int corner = 0; corner < 3; ++corner) {
            const float u = 1.5F * second[2 * corner], v = 4 * second[2 * corner + 1];
            const float cosine = std::cos(0.3F), sine = std::sin(0.3F);
            const glm::vec2 expected(cosine * u + sine * v - 0.2F, 1 - (cosine * v - sine * u + 0.1F));
            QVERIFY(glm::distance(mesh->uvs[mesh->indices[corner]], expected) < 1e-5F);
        }
    }

    void posesSkinsByTheirBones() {
        GlbBuilder glb;
        Json attributes = glb.json["meshes"][0]["primitives"][0]["attributes"];
        attributes["WEIGHTS_0"] = glb.addNumbers<float>({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, 4);
        attributes["JOINTS_0"] = glb.addNumbers(std::vector<std::uint8_t>(12), 4);
        const std::size_t bind = glb.addNumbers<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1}, 16);
        glb.json["meshes"][0]["primitives"][0]["attributes"] = attributes;
        glb.json["skins"] = Json::array({{{"joints", {1}}, {"inverseBindMatrices", bind}}});
        glb.json["scenes"][0]["nodes"] = {0, 1};
        // glTF ignores the transform of a skinned mesh's own node.
        glb.json["nodes"] =
            Json::parse(R"([{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {"name": "Hip", "translation": [0, 3, 0]}])");
        QVERIFY(spans(*folder_.open("skinned.glb", glb.bytes()).mesh, {0, 2, 0}, {1, 3, 0}));
    }

    void loadsEverySoundTestModel() {
        // Broken on purpose, but for two that were damaged by being copied as text, and LightWave 5, which assimp
        // cannot read.
        const QRegularExpression broken(
            "invalid/|wrongTypes|SchemaFailures|NoScene|RecursiveNodes|MissingBin|AllIndicesOutOfRange|"
            "BoxWithInfinites|texcoord_crash|transparentTest|glTF/BoxTextured-glTF-Binary|LWOB/");
        const QRegularExpression faceless(
            R"(cameras\.dae|lights\.dae|point|testline|issue623|pond|SceneWithoutNodes|Mode_(0[0-37-9]|10))");
        int loaded = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(assimpModel(""))) {
            if (std::ranges::count(modelExtensions(), extensionOf(entry)) == 0) continue;
            const QString name = pathText(entry), error = errorFrom([&] { openModelFile(entry); });
            loaded += error.isEmpty() ? 1 : 0;
            if (name.contains(faceless))
                QVERIFY2(error.startsWith(name + ": it has no triangles"), qPrintable(error));
            else
                QVERIFY2(error.isEmpty() || (name.contains(broken) && error.startsWith(name)), qPrintable(error));
        }
        QVERIFY(loaded >= 100);
    }

    void readsDracoAndFbxTextures() {
        const auto plain = openModelFile(assimpModel("glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb")).mesh;
        const auto draco = openModelFile(assimpModel("glTF2/draco/2CylinderEngine.gltf")).mesh;
        QVERIFY(glm::distance(plain->bounds.max, draco->bounds.max) < plain->radius / 500);
        QVERIFY(openModelFile(assimpModel("FBX/embedded_ascii/box.FBX")).mesh->parts[0].baseTexture.image);
    }

    void refusesCutOffFilesByName() {
        for (const char* name :
             {"PLY/cube.ply", "PLY/cube_binary.ply", "STL/Spider_ascii.stl", "STL/Spider_binary.stl", "FBX/box.fbx",
              "FBX/cubes_with_names.fbx", "Collada/duck.dae", "glTF2/BoxTextured-glTF-Binary/BoxTextured.glb",
              "glTF2/BoxTextured-glTF-Embedded/BoxTextured.gltf"}) {
            const std::string whole = readFile(assimpModel(name), 8 * kMegabyte), cut = "cut" + extensionOf(name);
            for (const std::size_t tenths : {0, 1, 5, 8}) {
                const QString error =
                    errorFrom([&] { folder_.open(cut, whole.substr(0, whole.size() * tenths / 10)); });
                QVERIFY2(error.contains(toQString(cut)) && error.contains(tenths > 0 ? "cut off" : "empty"),
                         qPrintable(QString("%1 at %2: %3").arg(name).arg(tenths).arg(error)));
            }
        }
        for (const char* end : {"f 1 2", "f 1//1 2//1 3/", "f 1 2 3\nv 4 5"})
            QVERIFY(errorFrom([&] { folder_.open("cut.obj", std::string(kObjCorners) + end); }).contains("cut off"));
        QCOMPARE(folder_.open("unsure.obj", std::string(kObjCorners) + "f 1 2 3").notices.size(), 1);
    }

    void refusesWhatIsPastALimitOrNoModel() {
        const std::string header =
            "ply\nformat ascii 1.0\nelement face 20000001\nproperty list uchar int i\nend_header\n";
        QVERIFY(errorFrom([&] { folder_.open("many.ply", header); }).contains("limit of 20 million triangles"));
        const auto huge = folder_.write("huge.obj", "");
        std::filesystem::resize_file(huge, 2049 * kMegabyte);
        QCOMPARE(errorFrom([&] { openModelFile(huge); }), pathText(huge) + ": it is larger than the limit of 2048 MB");
        QVERIFY(errorFrom([&] { folder_.open("nan.obj", "v nan 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"); }).contains("NaN"));
        QVERIFY(errorFrom([&] { folder_.open("scene.max", "3ds Max"); }).contains(".fbx"));
        QVERIFY(errorFrom([&] { openModelFile(folder_.path("absent.obj")); }).contains("absent.obj: No such file"));
    }

    void canBeCancelled() {
        QVERIFY(!loadModel(toUtf8(assimpModel("OBJ/spider.obj")), [](float) { return false; }));
        std::vector<float> shares;
        QVERIFY(loadModel(toUtf8(assimpModel("OBJ/spider.obj")), [&](float share) {
            shares.push_back(share);
            return true;
        }));
        QVERIFY(std::ranges::is_sorted(shares) && shares.back() == 1);
    }

    void readsManyAndNamesThoseThatFail() {
        std::map<std::string, int> triangles;
        std::set<std::string> sources{toUtf8(folder_.path("many/gone.obj")),
                                      toUtf8(folder_.write("many/cut.glb", "glTF"))};
        std::string text(kObjCorners);
        for (int count = 1; count <= 9; ++count) {
            const std::string source =
                toUtf8(folder_.write("many/" + std::to_string(count) + ".obj", text += "f 1 2 3\n"));
            triangles[*sources.insert(source).first] = count;
        }
        const LoadedModels loaded = loadModels(sources, [](float) { return true; }).value_or(LoadedModels());
        QCOMPARE(loaded.models.size(), 9);
        for (const auto& [source, model] : loaded.models)
            QCOMPARE(model.mesh->indices.size(), 3 * triangles.at(source));
        QCOMPARE(loaded.failures.size(), 2);
        QVERIFY(QString::fromStdString(loaded.failures[0]).contains("cut.glb: "));
        QVERIFY(QString::fromStdString(loaded.failures[1]).contains("gone.obj: "));
        QVERIFY(!loadModels(sources, [](float) { return false; }));
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::ModelImportTest)
#include "ModelImportTest.moc"
