#include <QTest>
#include <glm/glm.hpp>
#include <numbers>
#include <random>

#include "renderer/support/Text.h"
#include "tests/editor/io/ModelFixtures.h"
#include "tests/support/Errors.h"

namespace inkfrost::testing {
namespace {

constexpr const char* kObjSquare = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

/// Twice each triangle's area as seen from +Z, which is negative if it faces away.
std::vector<double> doubledAreas(const Mesh& mesh) {
    std::vector<double> areas;
    const auto at = [&](std::size_t corner) { return glm::dvec3(mesh.positions[mesh.indices[corner]]); };
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
        areas.push_back(glm::cross(at(i + 1) - at(i), at(i + 2) - at(i)).z);
    return areas;
}

} // namespace

class ObjReadingTest : public QObject {
    Q_OBJECT
    ModelFolder folder_;

    Mesh read(const std::string& text) { return *openModelFile(folder_.write("a.obj", text)).mesh; }

private Q_SLOTS:
    void readsOneTriangleHoweverItIsSpelled() {
        for (const char* text : {
                 "v 0 0 0\nv 1.5 0 0\nv 0 2 0\nf 1 2 3\n",
                 "v 0 0 0\rv 1.5 0 0\rv 0 2 0\rf 1 2 3\r",
                 "  v\t0 0  0 \r\nv +15e-1 -0. 1e-60\r\nv .0 2 0 1\r\n\r\nf 1 2 3 # a note\r\n",
                 "v 0,0 0,0 0,0\nv 1,5 0,0 0,0\nv 0,0 2,0 0,0\nf 1 2 3\n",
                 "# from C:\\art\\\nv 0 0 0\nv 1.5 \\\r\n0 0\nv 0 2 0\nf 1 \\\n2 \\\n3\n",
                 "v 0 0 0\nv 1.5 0 0\nv 0 2 0\nf -3 -2 -1\nv 9 9 9\n",
                 "f 1 2 3\nv 0 0 0\nv 1.5 0 0\nv 0 2 0\n",
                 "o a\ng b\ns 1\nv 0 0 0\nv 1.5 0 0\nv 0 2 0\nvp 1\nl 1 2\nf 1 2\nf 1/1/1 2/2/2 3/3/3\n",
                 "v 0 0 0\nv 1.5 0 0\nv 0 2 0\nvn nan nan nan\nf 1//1 2//1 3//1\n",
             }) {
            const Mesh mesh = read(text);
            QVERIFY2(mesh.positions == (std::vector<glm::vec3>{{0, 0, 0}, {1.5F, 0, 0}, {0, 2, 0}}), text);
            QVERIFY2(mesh.indices == (std::vector<std::uint32_t>{0, 1, 2}), text);
            QVERIFY2(mesh.normals[0] == glm::vec3(0, 0, 1), text);
        }
    }

    void sharesAVertexOnlyWhereAllAgrees() {
        const std::string lists = std::string(kObjSquare) + "vt 0.25 0.5\nvt 0.25 0.5 0\nvt 1\nvn 0 3 4\nvn 0 0 1\n";
        const std::string first = lists + "f 1/1/1 2/1/1 3/1/1\n";
        const Mesh mesh = read(first + "f 1/2/1 3/2/1 4/2/1\n");
        QCOMPARE(mesh.positions.size(), 4);
        QVERIFY(mesh.uvs[3] == glm::vec2(0.25F, 0.5F) && mesh.normals[3] == glm::vec3(0, 0.6F, 0.8F));
        QCOMPARE(read(first + "f 1/3/1 3/1/2 4/1/1\n").positions.size(), 6);
        QCOMPARE(read(first + "usemtl other\nf 1/1/1 3/1/1 4/1/1\n").positions.size(), 6);
    }

    void gathersEachSlotsFaces() {
        folder_.write("two.mtl", "newmtl old wood\nKd 1 0 0\nnewmtl iron\nKd 0 0 1\n");
        const Mesh mesh =
            read(std::string(kObjSquare) +
                 "f 1 2 3\nusemtl iron\nf 1 2 3\nusemtl old wood \nf 1 2 4\nusemtl iron\nf 1 2 3 4\nmtllib two.mtl\n");
        std::string parts;
        for (const MeshPart& part : mesh.parts)
            parts += part.name + toHex(part.baseColor) + ' ' + std::to_string(part.firstIndex) + '+' +
                     std::to_string(part.indexCount) + ';';
        QCOMPARE(parts, "default#ffffff 0+3;iron#0000ff 3+9;old wood#ff0000 12+3;");
        QVERIFY(mesh.positions[mesh.indices.back()] == glm::vec3(0, 1, 0));
    }

    void readsVertexColours() {
        const Mesh mesh = read("v 0 0 0\nv 1 0 0 1 0.2 0\nv 0 1 0\nf 1 2 3\n");
        QVERIFY(mesh.colors == (std::vector<Color>{{255, 255, 255}, {255, 51, 0}, {255, 255, 255}}));
    }

    // A polygon is covered exactly once if no triangle is turned over and the areas add up.
    void cutsConcavePolygonsIntoTriangles() {
        std::mt19937 random(7);
        std::string text;
        double whole = 0;
        std::size_t triangles = 0;
        for (int corners = 4; corners < 60; ++corners, triangles += corners - 3) {
            std::vector<glm::vec2> star;
            std::string face = "f";
            for (int i = 0; i < corners; ++i) {
                const float angle = 2 * std::numbers::pi_v<float> * i / corners, radius = 1 + random() % 100 / 10.F;
                star.emplace_back(radius * std::cos(angle), radius * std::sin(angle));
                text += "v " + numberText(star.back().x) + ' ' + numberText(star.back().y) + " 0\n";
                face += ' ' + std::to_string(i - corners);
            }
            text += face + '\n';
            for (int i = 0; i < corners; ++i)
                whole += glm::determinant(glm::dmat2(glm::dvec2(star[i]), glm::dvec2(star[(i + 1) % corners])));
        }
        const std::vector<double> areas = doubledAreas(read(text));
        QCOMPARE(areas.size(), triangles);
        QVERIFY(std::ranges::min(areas) > -1e-4);
        QVERIFY(std::abs(std::accumulate(areas.begin(), areas.end(), 0.0) / whole - 1) < 1e-6);
        QCOMPARE(read(std::string(kObjSquare) + "f 1 3 2 4 1 1 2\n").indices.size(), 15);
    }

    void namesTheLineAtFault() {
        const std::map<std::string, QString> cases{
            {"f 1 2 5\n", "a.obj: line 5: a face uses a vertex that is not there"},
            {"f 0 1 2\n", "line 5: a face uses"},
            {"f -5 1 2\n", "line 5: a face uses"},
            {"vt 0 0\nf 1/2 2/1 3/1\n", "line 6: a face uses"},
            {"f 1 2 three\n", "line 5: a face's corner"},
            {"f 1 2 3\nv 1 x 3\n", "line 6: \"x\" is not a number"},
            {"f 1 2 3\nv 1 2\n", "line 6: it has too few numbers"},
            {"f 1 2 3\n" + std::string(2 << 20, '#'), "limit of 1 MB"},
        };
        for (const auto& bad : cases) {
            const QString error = errorFrom([&] { read(kObjSquare + bad.first); });
            QVERIFY2(error.contains(bad.second), qPrintable(error));
        }
    }

    void readsAcrossItsBuffers() {
        constexpr int kTriangles = 60000;
        std::string text;
        for (int i = 0; i < kTriangles; ++i) {
            const std::string x = "v " + std::to_string(i);
            text.append(x).append(" 0 0\r\n").append(x).append(".5 0 0\r\n").append(x).append(" 4 0\r\nf -3 -2 -1\r\n");
        }
        QVERIFY(doubledAreas(read(text)) == std::vector<double>(kTriangles, 2));
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::ObjReadingTest)
#include "ObjReadingTest.moc"
