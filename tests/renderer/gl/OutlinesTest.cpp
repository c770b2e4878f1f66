#include <QTest>
#include <glm/ext/matrix_transform.hpp>

#include "renderer/material/Edits.h"
#include "renderer/scene/Shapes.h"
#include "tests/renderer/gl/Easel.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

constexpr Color kLine{255, 0, 255};
constexpr glm::ivec2 kOutlineView(160);

Material outlined(Inputs outline) {
    Material material = showingNode("lambert");
    outline.try_emplace("color", kLine);
    connectPorts(material, addWired(material, kOutlineNode, outline), {"output", "outline"});
    return material;
}

/// One closed shell, far from its own origin.
Mesh letterL() {
    const std::vector<glm::vec2> plan{{0, 0}, {1.2F, 0}, {1.2F, 0.4F}, {0.4F, 0.4F}, {0.4F, 1.2F}, {0, 1.2F}};
    const auto at = [&](std::size_t corner, float z) { return glm::vec3(plan[corner % 6] + 5.F, z); };
    Mesh mesh;
    for (std::size_t i = 0; i < 6; ++i) append(mesh, flatFace({at(i, 0), at(i + 1, 0), at(i + 1, 0.4F), at(i, 0.4F)}));
    for (const std::size_t i : {0, 3}) {
        append(mesh, flatFace({at(i, 0.4F), at(i + 1, 0.4F), at(i + 2, 0.4F), at(i + 3, 0.4F)}));
        append(mesh, flatFace({at(i + 3, 0), at(i + 2, 0), at(i + 1, 0), at(i, 0)}));
    }
    return mesh;
}

int lineAcrossMiddle(const Image& image, int fromX, int toX) {
    return std::count(&image.at(fromX, image.height / 2), &image.at(toX, image.height / 2), kLine);
}

} // namespace

class OutlinesTest : public QObject {
    Q_OBJECT
    Easel easel_;

private Q_SLOTS:
    void closesEvenlyOnHardEdgesAndLeavesFacesFlat() {
        const std::map<QString, SharedMesh> shapes{{"cube", prepared(flatBox(glm::vec3(-1), glm::vec3(1)))},
                                                   {"cone", prepared(prism(32, 0.7F, 0))},
                                                   {"cylinder", prepared(prism(32, 0.5F, 0.5F))},
                                                   {"L", prepared(letterL())}};
        for (const auto& [name, mesh] : shapes) {
            for (const glm::vec3 turn : {glm::vec3(0), {25, 35, 0}, {-50, 110, 20}}) {
                const Stage stage = plainStage({0.3F, 0.5F, 1}, 2.6F);
                const glm::mat4 place = modelMatrix({.rotation = turn}, *mesh);
                const Image image = easel_.draw(outlined({{"width", 5.F}}), mesh, stage, kOutlineView, place);
                const QString fault = outlineFault(image, kLine, 5);
                QVERIFY2(fault.isEmpty(), qPrintable(name + QString(" at %1: ").arg(turn.x) + fault));

                const Image bare = easel_.draw(showingNode("lambert"), mesh, stage, kOutlineView, place);
                for (std::size_t i = 0; i < bare.pixels.size(); ++i) {
                    // Only the L can pass in front of itself.
                    if (bare.pixels[i].a != 0 && (name != "L" || image.pixels[i] != kLine))
                        QCOMPARE(toHex(image.pixels[i]), toHex(bare.pixels[i]));
                }
            }
        }
    }

    void theGroundHidesNoneOfTheLine() {
        const SharedMesh cube = prepared(flatBox(glm::vec3(-0.6F), glm::vec3(0.6F)));
        const auto inkWith = [&](bool ground) {
            Stage stage = plainStage({0, 1, 1}, 2.6F);
            stage.camera.position = {2, 2, 3};
            stage.ground = ground;
            return std::ranges::count(easel_.draw(outlined({{"width", 5.F}}), cube, stage, kOutlineView).pixels, kLine);
        };
        QVERIFY(inkWith(false) > 1000);
        QCOMPARE(inkWith(true), inkWith(false));
    }

    void pixelsStayPixelsAtAnyLensAndScale() {
        Material cel = presetNamed("toon/cel");
        cel.set("outline_pixels", 3.F);
        cel.set("outline_color", kLine);
        for (Node& node : cel.nodes)
            if (node.type == kOutlineNode) node.inputs["lighting"] = "flat", node.inputs.erase("surface");
        const SharedMesh sphere = ball();
        for (const float scale : {0.01F, 1.F, 100.F}) {
            for (const float fov : {15.F, 100.F, 0.F}) {
                Stage stage = plainStage({0, 0, 1}, 3 * scale);
                stage.camera.position.z = 4 * scale;
                if (fov > 0) stage.camera = {{0, 0, 1.3F * scale / std::sin(glm::radians(fov / 2))}, {}, fov};
                const Image image =
                    easel_.draw(cel, sphere, stage, {240, 160}, glm::scale(glm::mat4(1), glm::vec3(scale)));
                QCOMPARE(lineAcrossMiddle(image, 0, 120), 3);
                QCOMPARE(outlineFault(image, kLine, 3), "");
            }
        }
    }

    void metresIgnoreTheObjectsScaleAndObjectUnitsFollowIt() {
        const glm::mat4 doubled = glm::scale(glm::mat4(1), glm::vec3(2));
        // 20 pixels to the metre.
        for (const auto& [units, pixels] : {std::pair("metres", 5), {"object", 10}}) {
            const Image image = easel_.draw(outlined({{"width", 0.25F}, {"units", units}}), ball(),
                                            plainStage({0, 0, 1}, 8), kOutlineView, doubled);
            QCOMPARE(lineAcrossMiddle(image, 0, 80), pixels);
        }
    }

    void widthFollowsVertexColourOrATexture() {
        Mesh mesh = *ball();
        for (const glm::vec3& position : mesh.positions)
            mesh.colors.push_back(position.x < 0 ? Color{255, 255, 255} : Color{64, 64, 64});
        const std::string map = easel_.texture(16, [](glm::vec2 uv) { return glm::vec4(uv.x < 0.5F ? 1 : 0.25F); });
        for (const auto& [type, inputs] : {std::pair("vertex_color", Inputs{}), {"texture", {{"map", map}}}}) {
            Material material = outlined({{"width", 8.F}});
            connectPorts(material, addWired(material, type, inputs), {"outline", "width_scale"});
            const Image image = easel_.draw(material, prepared(mesh), plainStage({0, 0, 1}, 3), kOutlineView);
            QCOMPARE(lineAcrossMiddle(image, 0, 80), 8);
            QCOMPARE(lineAcrossMiddle(image, 80, 159), 2);
        }
    }

    void aLitOutlineStaysDarkerThanADimSurface() {
        Stage stage = plainStage({0, 0, 1}, 3);
        stage.lights[0].intensity = 0.05F;
        const Image image =
            easel_.draw(outlined({{"color", Color{100, 100, 100}}, {"width", 6.F}, {"lighting", "level"}}), ball(),
                        stage, kOutlineView);
        COMPARE_COLOR(middleOf(image), Color{13, 13, 13});
        COMPARE_COLOR(image.at(23, 80), Color{5, 5, 5});
    }

    void takesItsColourFromTheSurface() {
        const Material material =
            outlined({{"color", Color{128, 128, 128}}, {"surface", Color{200, 100, 0}}, {"width", 6.F}});
        COMPARE_COLOR(easel_.draw(material, ball(), plainStage({0, 0, 1}, 3), kOutlineView).at(23, 80),
                      Color{100, 50, 0});
    }

    void innerLinesMarkOnlyFoldsPastTheAngle() {
        const auto linesOn = [&](int sides, bool creases) {
            const Material material = outlined({{"width", 4.F}, {"creases", creases}, {"crease_width", 1.F}});
            return lineAcrossMiddle(
                easel_.draw(material, prepared(prism(sides, 0.8F, 0.8F)), plainStage(), kOutlineView), 70, 90);
        };
        QCOMPARE(linesOn(4, true), 4);
        QCOMPARE(linesOn(4, false), 0);
        QCOMPARE(linesOn(12, true), 0);
    }
};

QTEST_GUILESS_MAIN(OutlinesTest)
#include "OutlinesTest.moc"
