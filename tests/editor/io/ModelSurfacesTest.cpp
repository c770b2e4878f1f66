#include <QTest>

#include "editor/io/ModelTextureStore.h"
#include "renderer/material/Edits.h"
#include "tests/editor/io/ModelFixtures.h"

namespace inkfrost::testing {
namespace {

constexpr const char* kMappedTriangle =
    "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\n"
    "usemtl Skin\nf 1/1 2/2 3/3\n";

/// Where a texture is read at a vertex, from its bottom left.
glm::vec2 readAt(const Mesh& mesh, const MeshTexture& texture, int vertex) {
    const glm::vec2 uv = texture.mapping.uvSet == 0 ? mesh.uvs[vertex] : glm::vec2(mesh.extraUvs[vertex]);
    return glm::round(texture.mapping.transform * glm::vec3(uv, 1) * 1024.F) / 1024.F;
}

GlbBuilder texturedWith(const char* material) {
    GlbBuilder glb;
    glb.addTexture(Image(1, 1, {255, 255, 255}));
    glb.json["materials"][0].update(Json::parse(material));
    return glb;
}

GlbBuilder legacyVrmWith(const char* properties) {
    GlbBuilder glb = texturedWith("{}");
    glb.json["extensions"]["VRM"]["materialProperties"] = Json::array({Json::parse(properties)});
    return glb;
}

std::string colladaByBlender(const std::string& linear) {
    return R"(<?xml version="1.0"?><COLLADA version="1.4.1">
        <asset><contributor><authoring_tool>Blender 3.4</authoring_tool></contributor></asset>
        <library_effects><effect id="e"><profile_COMMON><technique sid="t"><lambert><diffuse><color>)" +
           linear + R"( 1</color>
        </diffuse></lambert></technique></profile_COMMON></effect></library_effects>
        <library_materials><material id="m" name="Skin"><instance_effect url="#e"/></material></library_materials>
        <library_geometries><geometry id="g"><mesh><source id="p"><float_array id="a" count="9">0 0 0 1 0 0 0 1 0</float_array>
        <technique_common><accessor source="#a" count="3" stride="3"><param name="X" type="float"/>
        <param name="Y" type="float"/><param name="Z" type="float"/></accessor></technique_common></source>
        <vertices id="v"><input semantic="POSITION" source="#p"/></vertices><triangles material="m" count="1">
        <input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry></library_geometries>
        <library_visual_scenes><visual_scene id="s"><node id="n"><instance_geometry url="#g"><bind_material>
        <technique_common><instance_material symbol="m" target="#m"/></technique_common></bind_material>
        </instance_geometry></node></visual_scene></library_visual_scenes>
        <scene><instance_visual_scene url="#s"/></scene></COLLADA>)";
}

} // namespace

class ModelSurfacesTest : public QObject {
    Q_OBJECT
    ModelFolder folder_;

    LoadedModel open(GlbBuilder glb, std::string_view name = "model.glb") { return folder_.open(name, glb.bytes()); }
    LoadedModel openWithMtl(const std::string& text) {
        folder_.write("a.mtl", text);
        return folder_.open("a.obj", kMappedTriangle);
    }

private Q_SLOTS:
    void initTestCase() {
        Image leaf(4, 1, {0, 255, 0});
        leaf.at(0, 0).a = 0;
        folder_.write("leaf.png", encodePng(leaf));
        folder_.write("glass.png", encodePng(Image(1, 1, {128, 128, 128})));
    }

    void readsAGltfSurface() {
        GlbBuilder glb = texturedWith(R"({"alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true,
            "normalTexture": {"index": 0, "scale": 0.5}, "emissiveFactor": [1, 0.5, 0], "emissiveTexture": {"index": 0},
            "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}}})");
        glb.primitive()["attributes"]["COLOR_0"] = glb.addNumbers(std::vector<float>(9, 0.5F), 3);
        glb.json["textures"][0]["sampler"] = 0;
        glb.json["samplers"] =
            Json::parse(R"([{"wrapS": 33071, "wrapT": 33648, "magFilter": 9728, "minFilter": 9729}])");
        const auto mesh = open(glb).mesh;
        const MeshPart& part = mesh->parts[0];
        QVERIFY(part.surface == (SlotSurface{AlphaMode::Cutout, 0.25F, Sides::Both, true, 0.5F, {4, 2, 0}}));
        QVERIFY(mesh->colors[0] == (Color{188, 188, 188}) && part.emissionTexture.image);
        using Sampler = TextureSampler;
        QVERIFY(part.normalTexture.mapping.sampler ==
                (Sampler{Sampler::Wrap::Clamp, Sampler::Wrap::Mirror, Sampler::Filter::Nearest, Sampler::Filter::Linear,
                         false}));
    }

    void givesEachTextureItsOwnSetAndTransform() {
        GlbBuilder glb = texturedWith(R"({"emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0, "texCoord": 1},
            "pbrMetallicRoughness": {"baseColorTexture": {"index": 0,
                "extensions": {"KHR_texture_transform": {"scale": [2, 2]}}}},
            "normalTexture": {"index": 0,
                "extensions": {"KHR_texture_transform": {"offset": [0.25, 0], "rotation": 1.5707963}}}})");
        glb.primitive()["attributes"]["TEXCOORD_1"] = glb.addNumbers<float>({0, 0, 0.5F, 0.25F, 0, 0}, 2);
        const auto mesh = open(glb).mesh;
        // In the file's terms, where V runs down, vertex 1 is at (1, 1). The turn takes that to (1, -1).
        QVERIFY(readAt(*mesh, mesh->parts[0].baseTexture, 1) == glm::vec2(2, -1));
        QVERIFY(readAt(*mesh, mesh->parts[0].normalTexture, 1) == glm::vec2(1.25F, 2));
        QVERIFY(readAt(*mesh, mesh->parts[0].emissionTexture, 1) == glm::vec2(0.5F, 0.75F));
        // The normal map's U is the file's V, which runs down the triangle.
        QCOMPARE_LT(glm::distance(glm::vec3(mesh->tangents[0]), {0, -1, 0}), 1e-5F);
    }

    void namesTheTexturesThatItCannotReadAndKeepsTheModel() {
        GlbBuilder glb = texturedWith(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})");
        glb.json["images"][0]["bufferView"] = glb.addView("no picture");
        QVERIFY(noticesOf(open(glb)).contains("\"image 0\" was left out"));
        glb.json["textures"][0] = Json::parse(R"({"extensions": {"KHR_texture_basisu": {"source": 0}}})");
        glb.json["extensionsRequired"] = {"KHR_texture_basisu"};
        const LoadedModel model = open(glb);
        QVERIFY(noticesOf(model).contains("KTX2") && noticesOf(model).contains("Export it with PNG"));
        QVERIFY(model.mesh->parts[0].baseTexture.empty());
    }

    void readsAnMtlSurface() {
        const auto mesh =
            openWithMtl("newmtl Skin\nKe 1 0 0\nmap_Kd -s 2 3 1 -o 0.5 0.25 -clamp on leaf.png\nmap_d leaf.png\n").mesh;
        const MeshPart& part = mesh->parts[0];
        QVERIFY(readAt(*mesh, part.baseTexture, 1) == glm::vec2(2.5F, 0.25F));
        QVERIFY(readAt(*mesh, part.baseTexture, 2) == glm::vec2(0.5F, 3.25F));
        QCOMPARE(part.baseTexture.mapping.sampler.wrapV, TextureSampler::Wrap::Clamp);
        QVERIFY(part.surface.alphaMode == AlphaMode::Cutout && part.surface.emission == glm::vec3(1, 0, 0));
        QCOMPARE(openWithMtl("newmtl Skin\nmap_d glass.png\n").mesh->parts[0].surface.alphaMode, AlphaMode::Blend);
        const MeshPart faint = openWithMtl("newmtl Skin\nd 0.2\n").mesh->parts[0];
        QVERIFY(faint.surface.alphaMode == AlphaMode::Blend && faint.baseColor.a == 51);
    }

    void readsBlendersColoursAsLinear() {
        // sRGB 200, 128, 64.
        const std::string linear = "0.5776 0.2159 0.0513";
        const Color shown{200, 128, 64};
        QVERIFY(openWithMtl("# Blender 4.2\nnewmtl Skin\nKd " + linear).mesh->parts[0].baseColor == shown);

        QString fbx = QString::fromStdString(fbxTriangle(1, 2, 1, "1"));
        fbx.replace("7400\n", "7400\nCreator: \"Blender (stable FBX IO)\"\n");
        fbx.replace(
            "PolygonVertexIndex",
            "LayerElementMaterial: 0 {\nMappingInformationType: \"AllSame\"\n"
            "ReferenceInformationType: \"IndexToDirect\"\nMaterials: *1 {\na: 0\n}\n}\nLayer: 0 {\nLayerElement: {\n"
            "Type: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\nPolygonVertexIndex");
        fbx.replace("Model: 2",
                    "Material: 3, \"Material::Skin\", \"\" {\nShadingModel: \"Phong\"\nProperties70: {\n"
                    "P: \"DiffuseColor\", \"Color\", \"\", \"A\",0.5776,0.2159,0.0513\n}\n}\nModel: 2");
        fbx.replace("C: \"OO\",1,2", "C: \"OO\",1,2\nC: \"OO\",3,2");
        QVERIFY(folder_.open("a.fbx", fbx.toStdString()).mesh->parts[0].baseColor == shown);

        QVERIFY(folder_.open("a.dae", colladaByBlender(linear)).mesh->parts[0].baseColor == shown);
    }

    void readsVrmQueuesCullingAndTiling() {
        const auto legacy = open(legacyVrmWith(R"({"shader": "VRM/MToon", "renderQueue": 2990,
            "floatProperties": {"_BlendMode": 3, "_CullMode": 1}, "vectorProperties": {"_MainTex": [0.5, 0.25, 2, 3]},
            "textureProperties": {"_MainTex": 0}})"),
                                 "a.vrm")
                                .mesh;
        const SlotSurface& surface = legacy->parts[0].surface;
        QVERIFY(surface.sides == Sides::Back && surface.blendWritesDepth && surface.drawOrder == -10);
        QVERIFY(readAt(*legacy, legacy->parts[0].baseTexture, 2) == glm::vec2(0.5F, 3.25F));

        const LoadedModel plain = open(texturedWith(R"({"alphaMode": "BLEND",
            "extensions": {"VRMC_materials_mtoon": {"renderQueueOffsetNumber": -3}}})"));
        QCOMPARE(plain.mesh->parts[0].surface.drawOrder, -3);
        QVERIFY(plain.materials.at("Skin").parameter("shade_color"));
    }

    void readsUnlitMaterials() {
        const LoadedModel legacy = open(legacyVrmWith(R"({"shader": "VRM/UnlitCutout"})"), "a.vrm");
        QCOMPARE(legacy.mesh->parts[0].surface.alphaMode, AlphaMode::Cutout);
        QVERIFY(!legacy.materials.at("Skin").parameter("shade_color"));
        const GlbBuilder unlit = texturedWith(R"({"extensions": {"KHR_materials_unlit": {}}})");
        QVERIFY(open(unlit, "a.vrm").materials.contains("Skin"));
        const LoadedModel scan = open(unlit);
        QVERIFY(scan.materials.empty() && scan.materialsOnRequest.contains("Skin"));
    }

    void aSavedMaterialTakesItsTexturesAlong() {
        GlbBuilder glb = legacyVrmWith(R"({"shader": "VRM/MToon", "textureProperties": {"_ShadeTexture": 0}})");
        glb.json["images"][0]["name"] = "../Hair: shade.png";
        Material material = open(glb, "a.vrm").materials.at("Skin");
        folder_.write("project/textures/Hair_shade.png", "the artist's own");
        bringStoredTextures(material, folder_.path("project/skin.json"));
        QVERIFY(toJson(material, folder_.path("project")).find("\"textures/Hair_shade_2.png\"") != std::string::npos);
        QCOMPARE(loadImage(folder_.path("project/textures/Hair_shade_2.png")).width, 1);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::ModelSurfacesTest)
#include "ModelSurfacesTest.moc"
