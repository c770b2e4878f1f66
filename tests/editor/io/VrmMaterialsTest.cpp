#include <inkfrost/Renderer.h>

#include <QTest>
#include <glm/glm.hpp>

#include "editor/io/Conversions.h"
#include "renderer/gl/HeadlessContext.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/io/ModelFixtures.h"

namespace inkfrost::testing {
namespace {

/// Texture 0 is sRGB 188, which is half of full light; texture 1 is white.
GlbBuilder vrmWith(const char* material) {
    GlbBuilder glb;
    glb.addTexture(Image(1, 1, {188, 188, 188}));
    glb.addTexture(Image(1, 1, {255, 255, 255}));
    glb.json["materials"][0] = Json::parse(material);
    return glb;
}

float numberIn(const Material& material, const char* parameter) {
    return std::get<float>(material.parameter(parameter)->value);
}

Value outputSetting(const Material& material, const char* port) {
    return std::get<Value>(outputNode(material)->inputs.at(port));
}

} // namespace

class VrmMaterialsTest : public QObject {
    Q_OBJECT
    ModelFolder folder_;

    LoadedModel open(GlbBuilder glb) { return openModelFile(folder_.write("avatar.VRM", glb.bytes())); }

private Q_SLOTS:
    void drawsAsMToonDefinesIt() {
        const Material material = open(vrmWith(R"({"name": "Skin", "emissiveFactor": [0, 0, 0.1],
            "pbrMetallicRoughness": {"baseColorFactor": [0.8, 0.6, 0.2, 1], "baseColorTexture": {"index": 0}},
            "extensions": {"VRMC_materials_mtoon": {"shadeColorFactor": [0.2, 0.1, 0.4], "shadeMultiplyTexture": {"index": 0},
                "shadingShiftFactor": -0.3, "shadingToonyFactor": 0.6, "matcapTexture": {"index": 0},
                "matcapFactor": [0.1, 0, 0], "parametricRimColorFactor": [0, 0.5, 0], "parametricRimLiftFactor": 0.1,
                "parametricRimFresnelPowerFactor": 2, "rimLightingMixFactor": 0.5}}})"))
                                      .materials.at("Skin");
        const HeadlessContext context;
        Scene scene{
            {.camera = {.orthoHeight = 2}, .lights = {{.towardLight = {1, 0, 0}, .intensity = 0.8F}}, .samples = 1},
            {{std::make_shared<const Mesh>(builtInMesh("sphere")), {std::make_shared<const Material>(material)}}}};
        const Image picture = Renderer().picture(scene, {41, 41});
        for (int column = 3; column < 38; ++column) {
            const float x = (column - 20) / 20.5F;
            const float lit = std::clamp((x - 0.3F + 0.4F) / 0.8F, 0.F, 1.F);
            const glm::vec3 rim = glm::vec3(0.05F, 0.5F * std::pow(1.1F - std::sqrt(1 - x * x), 2.F), 0) * 0.9F;
            const glm::vec3 light = glm::mix(glm::vec3(0.1F, 0.05F, 0.2F), glm::vec3(0.4F, 0.3F, 0.1F), lit) * 0.8F +
                                    rim + glm::vec3(0, 0, 0.1F);
            for (int channel = 0; channel < 3; ++channel)
                QVERIFY2(std::abs(toVector(picture.at(column, 20))[channel] - linearToSrgb(light[channel])) < 2.F / 255,
                         qPrintable(QString("column %1, channel %2").arg(column).arg(channel)));
        }
    }

    void carriesEveryFeatureInAValidGraph() {
        const LoadedModel model = open(vrmWith(R"({"alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true,
            "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.5], "baseColorTexture": {"index": 0}},
            "normalTexture": {"index": 1}, "emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0},
            "extensions": {"VRMC_materials_mtoon": {"shadingShiftTexture": {"index": 0, "scale": 0.2},
                "matcapTexture": {"index": 1}, "rimMultiplyTexture": {"index": 0}, "outlineWidthMode": "worldCoordinates",
                "outlineWidthFactor": 0.004, "outlineWidthMultiplyTexture": {"index": 0},
                "uvAnimationScrollYSpeedFactor": 2, "uvAnimationRotationSpeedFactor": 1}}})"));
        const Material& material = model.materials.at(model.mesh->parts[0].name);
        QVERIFY(validate(material).empty());
        QCOMPARE(numberIn(material, "outline_width"), 0.004F);
        QVERIFY(outputSetting(material, "alpha_mode") == Value("cutout") &&
                outputSetting(material, "two_sided") == Value(true));
        QVERIFY(outputSetting(material, "alpha_cutoff") == Value(0.25F));
        QVERIFY(material.node("transform_uv")->inputs.at("velocity") == Input(Value(glm::vec2(0, -2))));
        for (const char* map :
             {"albedo_map", "normal_map", "emission_map", "shift_map", "matcap_map", "rim_map", "outline_map"})
            QVERIFY2(material.parameter(map) != nullptr, map);

        // The textures outlive the model's file.
        remove(folder_.path("avatar.VRM"));
        const Material saved = loadMaterial(folder_.write("saved.json", toJson(material, folder_.path())));
        QCOMPARE(texturesOf(saved).size(), 2);
        QVERIFY(loadImage(fromUtf8(std::get<std::string>(saved.parameter("rim_map")->value))) ==
                Image(1, 1, {188, 188, 188}));
    }

    void readsVersionZeroAndTurnsItToFaceUs() {
        GlbBuilder glb = vrmWith(R"({"name": "Hair"})");
        glb.json["extensions"]["VRM"]["materialProperties"] = Json::parse(R"([{"shader": "VRM/MToon",
            "floatProperties": {"_ShadeShift": -0.2, "_ShadeToony": 0.5, "_OutlineWidthMode": 1, "_OutlineWidth": 0.3,
                                "_BlendMode": 2, "_CullMode": 0},
            "vectorProperties": {"_ShadeColor": [0.2, 0.4, 0.6, 1]}, "textureProperties": {"_ShadeTexture": 0}}])");
        const LoadedModel model = open(glb);
        QVERIFY(model.mesh->normals[0] == glm::vec3(0, 0, -1) && model.mesh->bounds.min.x == -1);
        const Material& material = model.materials.at("Hair");
        QVERIFY(validate(material).empty());
        // The change runs from -0.2 to 0.4.
        QCOMPARE(numberIn(material, "shade_feather"), 0.6F);
        QCOMPARE(numberIn(material, "shade_threshold"), 0.1F);
        QCOMPARE(numberIn(material, "outline_width"), 0.003F);
        QVERIFY(material.parameter("shade_color")->value == Value(Color{51, 102, 153}));
        QVERIFY(outputSetting(material, "alpha_mode") == Value("blend") &&
                outputSetting(material, "two_sided") == Value(true));
    }

    void tellsNamesakesApart() {
        GlbBuilder glb =
            vrmWith(R"({"name": "Cloth", "extensions": {"VRMC_materials_mtoon": {"shadingShiftFactor": 0.5}}})");
        glb.json["materials"].insert(glb.json["materials"].begin(), Json{{"name", "Cloth"}});
        glb.json["meshes"][0]["primitives"][0]["material"] = 1;
        const LoadedModel model = open(glb);
        QCOMPARE(model.mesh->parts.at(0).name, "Cloth 2");
        QCOMPARE(numberIn(model.materials.at("Cloth 2"), "shade_threshold"), -0.5F);
    }

    void keepsTheModelIfItsMaterialsAreBroken() {
        const LoadedModel model =
            open(vrmWith(R"({"extensions": {"VRMC_materials_mtoon": {"matcapTexture": {"index": 9}}}})"));
        QVERIFY(model.mesh && validate(model.materials.begin()->second).empty());
        QVERIFY(noticesOf(model).contains("its texture 9 is not there"));
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::VrmMaterialsTest)
#include "VrmMaterialsTest.moc"
