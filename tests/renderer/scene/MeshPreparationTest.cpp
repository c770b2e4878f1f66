#include <QTest>
#include <glm/glm.hpp>
#include <numbers>

#include "renderer/scene/MeshTools.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/scene/Subdivision.h"
#include "tests/support/Errors.h"

namespace inkfrost::testing {
namespace {

using PlaceKey = std::array<float, 3>;

PlaceKey placeOf(const Mesh& mesh, std::uint32_t vertex) {
    const glm::vec3 at = mesh.positions[vertex];
    return {at.x, at.y, at.z};
}

bool closeTo(glm::vec3 a, glm::vec3 b, float tolerance = 1e-5F) {
    return glm::distance(a, b) < tolerance;
}

/// Every edge is run along as often one way as the other.
bool isClosed(const Mesh& mesh) {
    std::map<std::pair<PlaceKey, PlaceKey>, int> balance;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const PlaceKey from = placeOf(mesh, mesh.indices[i]), to = placeOf(mesh, mesh.indices[i - i % 3 + (i + 1) % 3]);
        balance[{std::min(from, to), std::max(from, to)}] += from < to ? 1 : -1;
    }
    return std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; });
}

bool smoothNormalsAgree(const Mesh& mesh) {
    std::map<PlaceKey, glm::vec3> seen;
    for (std::uint32_t vertex = 0; vertex < mesh.positions.size(); ++vertex)
        if (seen.try_emplace(placeOf(mesh, vertex), mesh.smoothNormals[vertex]).first->second !=
            mesh.smoothNormals[vertex])
            return false;
    return true;
}

double volumeOf(const Mesh& mesh) {
    double volume = 0;
    const auto at = [&](std::size_t corner) { return glm::dvec3(mesh.positions[mesh.indices[corner]]); };
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
        volume += glm::dot(at(i), glm::cross(at(i + 1), at(i + 2))) / 6;
    return volume;
}

Mesh preparedFrom(Mesh mesh) {
    prepare(mesh);
    return mesh;
}

Mesh eightVertexCube() {
    Mesh cube{.indices = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                          2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5}};
    for (int corner = 0; corner < 8; ++corner)
        cube.positions.push_back(glm::vec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.F - 1.F);
    return cube;
}

} // namespace

class MeshPreparationTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void keepsHardEdgesHard() {
        const Mesh cube = preparedFrom(eightVertexCube());
        QCOMPARE(cube.positions.size(), 24);
        QCOMPARE(cube.radius, std::sqrt(3.F));
        for (std::size_t i = 0; i < 24; ++i) {
            const glm::vec3 normal = cube.normals[i];
            QCOMPARE(std::abs(normal.x) + std::abs(normal.y) + std::abs(normal.z), 1.F);
            QCOMPARE(glm::dot(normal, cube.positions[i]), 1.F);
            // Only weighting by angle gives the diagonal, whichever way the faces are cut into triangles.
            QVERIFY(closeTo(cube.smoothNormals[i], cube.positions[i] / std::sqrt(3.F)));
        }
    }

    void smoothsAcrossSeams() {
        const Mesh exact = builtInMesh("sphere");
        const Mesh made = preparedFrom({.positions = exact.positions, .indices = exact.indices});
        QCOMPARE(made.positions.size(), exact.positions.size());
        for (std::size_t i = 0; i < made.positions.size(); ++i)
            QVERIFY(closeTo(made.normals[i], made.positions[i], 0.005F));
    }

    void keepsGivenNormalsAndMendsBadOnes() {
        const Mesh mesh = preparedFrom({.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
                                        .normals = {{0, 3, 4}, {0, 0, 0}, {NAN, 0, 0}},
                                        .indices = {0, 1, 2}});
        QVERIFY(closeTo(mesh.normals[0], {0, 0.6F, 0.8F}));
        QVERIFY(closeTo(mesh.normals[1], {0, 0, 1}) && closeTo(mesh.normals[2], {0, 0, 1}));
        QVERIFY(mesh.tangents.empty());
    }

    void growsATwoSidedCardInItsPlane() {
        const Mesh card = preparedFrom({.positions = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
                                        .indices = {0, 1, 2, 0, 2, 3, 2, 1, 0, 3, 2, 0}});
        QCOMPARE(card.positions.size(), 8);
        for (std::size_t i = 0; i < 8; ++i) QVERIFY(closeTo(card.smoothNormals[i], card.positions[i] / std::sqrt(2.F)));
        QVERIFY(closeTo(card.normals[card.indices[0]], {0, 0, 1}) &&
                closeTo(card.normals[card.indices[6]], {0, 0, -1}));
    }

    void splitsTangentsWhereUvsMirror() {
        const Mesh mesh = preparedFrom({.positions = {{0, 0, 0}, {0, 1, 0}, {1, 0, 0}, {-1, 0, 0}},
                                        .uvs = {{0, 0}, {0, 1}, {1, 0}, {1, 0}},
                                        .indices = {0, 2, 1, 0, 1, 3}});
        for (int corner = 0; corner < 6; ++corner) {
            const float side = corner < 3 ? 1 : -1;
            QVERIFY(mesh.tangents[mesh.indices[corner]] == glm::vec4(side, 0, 0, side));
        }
    }

    void makesTheTangentsThatBlenderDoes() {
        // A fan whose last face is mirrored. The values are from Blender 3.4's `calc_tangents`, for each corner.
        Mesh fan{
            .positions = {{0, 0, 0.3F},
                          {1, 0.1F, 0},
                          {0.4F, 1.2F, 0.1F},
                          {-0.9F, 0.5F, -0.2F},
                          {-0.5F, -0.8F, 0},
                          {0.7F, -1.1F, 0.2F}},
            .normals =
                {{0.28F, 0, 0.96F}, {0.6F, 0, 0.8F}, {0, 0.6F, 0.8F}, {-0.8F, 0, 0.6F}, {0, -0.28F, 0.96F}, {0, 0, 1}},
            .uvs = {{0.5F, 0.5F}, {0.9F, 0.6F}, {0.55F, 0.95F}, {0.1F, 0.6F}, {0.4F, 0.1F}, {0.2F, 0.3F}},
            .indices = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5}};
        const glm::vec4 hub(0.9229F, -0.2755F, -0.2692F, 1), two(0.98F, -0.159F, 0.1193F, 1),
            three(0.5809F, -0.2502F, 0.7746F, 1);
        const std::vector<glm::vec4> blender{hub,
                                             {0.7861F, -0.1856F, -0.5896F, 1},
                                             two,
                                             hub,
                                             two,
                                             three,
                                             hub,
                                             three,
                                             {0.9924F, -0.118F, -0.0344F, 1},
                                             {-0.7571F, 0.6148F, 0.2208F, -1},
                                             {-0.8221F, 0.5466F, 0.1594F, -1},
                                             {-0.8051F, 0.5932F, 0, -1}};
        // A vertex that a file has twice is still one.
        fan.indices[3] = copyVertex(fan, 0);
        prepare(fan);
        for (std::size_t corner = 0; corner < blender.size(); ++corner)
            QCOMPARE_LT(glm::distance(fan.tangents[fan.indices[corner]], blender[corner]), 5e-4F);

        fan.tangents[1] = {0, 1, 0, -1};
        fan.tangents[2] = glm::vec4(0);
        prepare(fan);
        QVERIFY(fan.tangents[1] == glm::vec4(0, 1, 0, -1) && glm::distance(fan.tangents[2], two) < 5e-4F);
    }

    void refusesArraysThatDoNotFit() {
        const auto errorAfter = [](auto change) {
            Mesh mesh = eightVertexCube();
            change(mesh);
            return errorFrom([&] { prepare(mesh); });
        };
        QVERIFY(errorAfter([](Mesh& mesh) { mesh.indices[5] = 8; }).contains("not there"));
        QVERIFY(errorAfter([](Mesh& mesh) { mesh.indices.pop_back(); }).contains("threes"));
        QVERIFY(errorAfter([](Mesh& mesh) { mesh.indices.clear(); }).contains("no triangles"));
        QVERIFY(errorAfter([](Mesh& mesh) { mesh.uvs.resize(3); }).contains("differ"));
        QVERIFY(errorAfter([](Mesh& mesh) { mesh.positions[2].y = NAN; }).contains("NaN"));
        QVERIFY(errorAfter([](Mesh& mesh) { mesh.parts = {{"lid", 30, 9}}; }).contains("lid"));
    }

    void builtInMeshesAreWhole() {
        for (const std::string& name : builtInMeshNames()) {
            const Mesh mesh = builtInMesh(name);
            QVERIFY2(name == "ground" || isClosed(mesh), name.c_str());
            QVERIFY2(smoothNormalsAgree(mesh) && mesh.tangents.size() == mesh.positions.size(), name.c_str());
            QVERIFY2(name == "ground" || volumeOf(mesh) > 0, name.c_str());
            for (const MeshPart& part : mesh.parts) QVERIFY2(part.indexCount > 0, part.name.c_str());
        }
        QVERIFY(errorFrom([] { builtInMesh("teapot"); }).contains("torus-knot"));
    }

    void primitivesHaveTheirTrueSizes() {
        constexpr double kPi = std::numbers::pi;
        const std::map<std::string, double> volumes{
            {"sphere", 4 * kPi / 3}, {"cube", 8}, {"cylinder", 2 * kPi}, {"cone", 2 * kPi / 3}};
        for (const auto& [name, volume] : volumes)
            QVERIFY2(std::abs(volumeOf(builtInMesh(name)) / volume - 1) < 0.002, name.c_str());
        QCOMPARE(builtInMesh("cube").positions.size(), 24);
        QVERIFY(builtInMesh("ground").normals[7] == glm::vec3(0, 1, 0));
    }

    void subdividesWithoutCracks() {
        const Mesh cabin = builtInMesh("cabin"), fine = subdivided(cabin, 0.3F);
        QVERIFY(isClosed(fine) && smoothNormalsAgree(fine));
        QVERIFY(std::abs(volumeOf(fine) / volumeOf(cabin) - 1) < 1e-5);
        for (std::size_t i = 0; i < fine.indices.size(); ++i)
            QVERIFY(glm::distance(fine.positions[fine.indices[i]],
                                  fine.positions[fine.indices[i - i % 3 + (i + 1) % 3]]) < 0.30001F);
        QCOMPARE(fine.parts.back().firstIndex + fine.parts.back().indexCount, fine.indices.size());
    }

    void subdividedNormalsTurnOnlyNearEdges() {
        const Mesh fine = subdivided(builtInMesh("cube"), 0.15F);
        const auto normalAt = [&](glm::vec3 position) {
            return fine.smoothNormals.at(std::ranges::find(fine.positions, position) - fine.positions.begin());
        };
        QVERIFY(closeTo(normalAt({0.5F, 1, 0}), {0, 1, 0}));
        QVERIFY(closeTo(normalAt({1, 1, 0}), glm::vec3(1, 1, 0) / std::sqrt(2.F), 0.05F));
        const float tilt = normalAt({0.875F, 1, 0}).x;
        QVERIFY(tilt > 0.1F && tilt < 0.6F);
    }

    void findsSharpEdgesOnce() {
        const Mesh cube = builtInMesh("cube");
        const auto edges = sharpEdges(cube, 50);
        QCOMPARE(edges.size(), 12);
        for (const SharpEdge& edge : edges)
            QVERIFY(closeTo(edge.firstNormal + edge.secondNormal,
                            (cube.positions[edge.from] + cube.positions[edge.to]) / 2.F));
        QVERIFY(sharpEdges(cube, 100).empty() && sharpEdges(builtInMesh("sphere"), 25).empty());
        const auto border = sharpEdges(builtInMesh("ground"), 180);
        QCOMPARE(border.size(), 4 * 64);
        QVERIFY(border[0].secondNormal == -border[0].firstNormal);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::MeshPreparationTest)
#include "MeshPreparationTest.moc"
