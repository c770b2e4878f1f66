#include <meshoptimizer.h>

#include <QTest>

#include "renderer/scene/Model.h"
#include "tests/editor/io/ModelFixtures.h"
#include "tests/support/Errors.h"

namespace inkfrost::testing {

class GltfGeometryTest : public QObject {
    Q_OBJECT
    ModelFolder folder_;

    LoadedModel open(GlbBuilder glb) { return folder_.open("model.glb", glb.bytes()); }

    template <typename Number>
    void checkQuantized() {
        constexpr Number kMost = std::numeric_limits<Number>::max(), kLeast = std::numeric_limits<Number>::min();
        for (const bool normalized : {true, false}) {
            GlbBuilder glb;
            glb.json["extensionsRequired"] = {"KHR_mesh_quantization"};
            const std::vector<Number> positions{kLeast, 0, 0, kMost, 0, 0, 0, kMost, 0};
            glb.primitive()["attributes"] = {
                {"POSITION", glb.addNumbers(positions, 3, normalized)},
                {"TEXCOORD_0", glb.addNumbers<Number>({0, 0, kMost, 0, 0, kMost}, 2, true)}};
            const auto mesh = open(glb).mesh;
            const float least = normalized ? (kLeast < 0 ? -1 : 0) : kLeast, most = normalized ? 1 : kMost;
            QVERIFY(spans(*mesh, {least, 0, 0}, {most, most, 0}));
            QVERIFY(mesh->uvs[1] == glm::vec2(1, 1) && mesh->uvs[2] == glm::vec2(0, 0));
        }
    }

private Q_SLOTS:
    void readsEveryComponentType() {
        checkQuantized<std::int8_t>();
        checkQuantized<std::uint8_t>();
        checkQuantized<std::int16_t>();
        checkQuantized<std::uint16_t>();
        GlbBuilder glb;
        for (const std::size_t indices :
             {glb.addNumbers<std::uint8_t>({0, 2, 1}, 1), glb.addNumbers<std::uint16_t>({0, 2, 1}, 1),
              glb.addNumbers<std::uint32_t>({0, 2, 1}, 1)}) {
            glb.primitive()["indices"] = indices;
            QVERIFY(open(glb).mesh->normals[0] == glm::vec3(0, 0, -1));
        }
    }

    void readsInterleavedAndSparseData() {
        GlbBuilder glb;
        const std::size_t accessor = glb.addNumbers<float>({0, 0, 0, 9, 2, 0, 0, 9, 0, 3, 0, 9}, 3);
        glb.json["accessors"][accessor]["count"] = 3;
        glb.json["bufferViews"].back()["byteStride"] = 16;
        glb.primitive()["attributes"]["POSITION"] = accessor;
        QVERIFY(spans(*open(glb).mesh, {0, 0, 0}, {2, 3, 0}));

        const auto viewOf = [&](std::size_t index) { return glb.json["accessors"][index]["bufferView"].get<int>(); };
        const int places = viewOf(glb.addNumbers<std::uint16_t>({1, 2}, 1));
        const int values = viewOf(glb.addNumbers<float>({5, 0, 0, 0, 7, 0}, 3));
        glb.json["accessors"][accessor].erase("bufferView");
        glb.json["accessors"][accessor]["sparse"] = {{"count", 2},
                                                     {"indices", {{"bufferView", places}, {"componentType", 5123}}},
                                                     {"values", {{"bufferView", values}}}};
        QVERIFY(spans(*open(glb).mesh, {0, 0, 0}, {5, 7, 0}));
    }

    void unpacksMeshopt() {
        const std::vector<float> positions{0, 0, 0, 4, 0, 0, 0, 6, 1};
        std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
        meshopt_encodeVertexVersion(0);
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), positions.data(), 3, 12));
        GlbBuilder glb;
        Json extension = glb.json["bufferViews"][glb.addView({reinterpret_cast<char*>(packed.data()), packed.size()})];
        extension.update({{"mode", "ATTRIBUTES"}, {"count", 3}, {"byteStride", 12}});
        glb.json["bufferViews"][0]["extensions"]["EXT_meshopt_compression"] = extension;
        glb.json["extensionsRequired"] = {"EXT_meshopt_compression"};
        QVERIFY(spans(*open(glb).mesh, {0, 0, 0}, {4, 6, 1}));
    }

    void drawsEachGpuInstance() {
        GlbBuilder glb;
        const float half = std::sqrt(0.5F);
        const Json attributes{{"TRANSLATION", glb.addNumbers<float>({0, 0, 0, 10, 0, 0}, 3)},
                              {"ROTATION", glb.addNumbers<float>({0, 0, 0, 1, 0, half, 0, half}, 4)},
                              {"SCALE", glb.addNumbers<float>({1, 1, 1, 3, 2, 1}, 3)}};
        glb.json["nodes"][0].update(
            {{"translation", {0, 5, 0}}, {"extensions", {{"EXT_mesh_gpu_instancing", {{"attributes", attributes}}}}}});
        QVERIFY(spans(*open(glb).mesh, {0, 5, -3}, {10, 7, 0}));
    }

    void startsAtTheMorphWeightsOfItsNodeOrMesh() {
        GlbBuilder glb;
        glb.primitive()["targets"] = {{{"POSITION", glb.addNumbers<float>({0, 0, 0, 0, 0, 0, 0, 4, 0}, 3)}}};
        glb.json["meshes"][0].update({{"weights", {0.5}}, {"extras", {{"targetNames", {"Tall"}}}}});
        const LoadedModel model = open(glb);
        QCOMPARE(model.mesh->bounds.max.y, 3.F);
        QCOMPARE(model.whole->objects.at(0).morphNames.at(0), "Tall");
        glb.json["nodes"][0]["weights"] = {0.25};
        QCOMPARE(open(glb).mesh->bounds.max.y, 2.F);
    }

    void keepsJointsThatShareANameAndTheirClips() {
        GlbBuilder glb;
        glb.json.merge_patch(Json::parse(R"({"scenes": [{"nodes": [0, 1, 2]}], "skins": [{"joints": [1, 2]}],
            "nodes": [{"mesh": 0, "skin": 0}, {"name": "Bone"}, {"name": "Bone", "translation": [0, 3, 0]}],
            "animations": [{"name": "Nod", "channels": [{"sampler": 0, "target": {"node": 2, "path": "scale"}}]}]})"));
        const std::size_t joints = glb.addNumbers<std::uint8_t>({0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}, 4);
        const std::size_t weights = glb.addNumbers<std::uint8_t>({255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0}, 4, true);
        glb.primitive()["attributes"].update({{"JOINTS_0", joints}, {"WEIGHTS_0", weights}});
        const std::size_t times = glb.addNumbers<float>({0, 1.5F}, 1),
                          sizes = glb.addNumbers<float>({1, 1, 1, 2, 2, 2}, 3);
        glb.json["animations"][0]["samplers"] = {{{"input", times}, {"output", sizes}, {"interpolation", "STEP"}}};
        const LoadedModel model = open(glb);
        QVERIFY(spans(*model.mesh, {0, 0, 0}, {1, 4, 0}));
        const Model::Clip& clip = model.whole->clips.at(0);
        QCOMPARE(clip.length, 1.5F);
        QCOMPARE(clip.tracks.at(0).node, model.whole->skins.at(0).at(1).node);
        QCOMPARE(clip.tracks[0].interpolation, Model::Track::Interpolation::Step);
    }

    void isFlatWhereItGivesNoNormals() {
        GlbBuilder glb;
        glb.primitive()["attributes"] = {{"POSITION", glb.addNumbers<float>({0, 0, 0, 4, 0, 0, 0, 1, 0, -4, 0, 3}, 3)}};
        glb.primitive()["indices"] = glb.addNumbers<std::uint8_t>({0, 1, 2, 0, 2, 3}, 1);
        const auto mesh = open(glb).mesh;
        for (int corner = 0; corner < 6; ++corner)
            QCOMPARE_LT(glm::distance(mesh->normals[mesh->indices[corner]],
                                      corner < 3 ? glm::vec3(0, 0, 1) : glm::vec3(0.6F, 0, 0.8F)),
                        1e-6F);
    }

    void keepsItsOwnTangents() {
        GlbBuilder glb;
        const std::size_t normals = glb.addNumbers<float>({0, 0, 1, 0, 0, 1, 0, 0, 1}, 3);
        const std::size_t tangents = glb.addNumbers<float>({0, 1, 0, -1, 0, 1, 0, -1, 0, 1, 0, -1}, 4);
        glb.primitive()["attributes"].update({{"NORMAL", normals}, {"TANGENT", tangents}});
        QVERIFY(open(glb).mesh->tangents[0] == glm::vec4(0, 1, 0, -1));
    }

    void keepsMillimetresAtItsPlaceOnAMap() {
        GlbBuilder glb;
        glb.json["nodes"][0].update({{"translation", {5e5, 0, 5e6}}, {"scale", {0.003, 0.003, 1}}});
        const LoadedModel model = open(glb);
        QVERIFY(spans(*model.mesh, {0, 0, 0}, {0.003F, 0.003F, 0}));
        QVERIFY(model.whole->origin == glm::dvec3(5e5, 0, 5e6));
    }

    void drawsNeitherHiddenObjectsNorCoarserLevels() {
        GlbBuilder glb;
        glb.json.merge_patch(Json::parse(R"({"scenes": [{"nodes": [0, 1, 2, 4]}], "nodes": [
            {"name": "Rock_LOD0", "mesh": 0, "extensions": {"MSFT_lod": {"ids": [4]}}}, {"name": "Rock_LOD1", "mesh": 0},
            {"children": [3], "extensions": {"KHR_node_visibility": {"visible": false}}}, {"name": "Ghost", "mesh": 0},
            {"name": "Far", "mesh": 0}]})"));
        const LoadedModel model = open(glb);
        QCOMPARE(model.mesh->indices.size(), 3);
        QVERIFY(noticesOf(model).endsWith(R"("Rock_LOD1", "Ghost", "Far")"));
    }

    void namesTheExtensionsThatItLacks() {
        GlbBuilder glb;
        glb.json["extensionsUsed"] = {"ACME_fur"};
        QVERIFY(noticesOf(open(glb)).contains("without ACME_fur"));
        glb.json["extensionsRequired"] = {"ACME_fur"};
        QVERIFY(errorFrom([&] { open(glb); }).contains("model.glb: it needs the glTF extension ACME_fur"));
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::GltfGeometryTest)
#include "GltfGeometryTest.moc"
