#include <QTest>
#include <set>

#include "editor/export/Templates.h"
#include "editor/io/Conversions.h"
#include "renderer/scene/MeshTools.h"
#include "renderer/scene/Shapes.h"
#include "renderer/scene/SnowCaps.h"
#include "renderer/scene/Subdivision.h"
#include "tests/editor/export/Comparison.h"
#include "tests/editor/export/Godot4Run.h"
#include "tests/editor/export/UnityReader.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

/// A line that a copy prints: a vertex and its smooth normal plus the y, z and w of its hold on snow, or a stroke's two
/// ends.
using MeshFact = std::pair<glm::vec3, glm::vec3>;
struct MeshFacts {
    std::vector<MeshFact> points, strokes;
};

/// Hard edges, a tip, a seam with poles, an open border, a doubled surface, solids that share no vertex, a smooth ball,
/// a deck of planks, and a post with a ledge and a rail.
std::vector<Mesh> sharedTestMeshes() {
    const std::vector<glm::vec3> outline{{0, 0, 0}, {2, 0, 0}, {2.5F, 1, 0}, {0, 1.5F, 0}};
    Mesh doubled = flatFace(outline), steps = flatBox({0, 0, 0}, {2, 0.5F, 1});
    append(doubled, flatFace({outline[0], outline[3], outline[2], outline[1]}));
    append(steps, flatBox({0.2F, 0.4F, 0.1F}, {1, 1.3F, 0.8F}));
    Mesh deck, post = flatBox({0, 0, 0}, {2.1F, 4.3F, 1.9F});
    for (int i = 0; i < 5; ++i)
        append(deck, flatBox({0.093F * i, 0, 0}, {0.093F * i + 0.087F, 0.1F + 0.013F * i, 1.1F}));
    append(post, flatBox({-0.21F, 1.1F, 0.1F}, {0.05F, 1.33F, 1.73F}));
    append(post, flatBox({2, 2.9F, 0.7F}, {6.1F, 3.01F, 0.93F}));
    std::vector<Mesh> meshes{flatBox({-1, -2, -3}, {1, 2, 3}),
                             taperedPost({}, 2.3F, 1, 0, 20),
                             smoothSheet(11, 7, onSphere),
                             flatFace(outline),
                             doubled,
                             steps,
                             smoothSheet(23, 15, onSphere),
                             deck,
                             post};
    for (Mesh& mesh : meshes) prepare(mesh);
    return meshes;
}

/// Three lines for each: its positions, normals and indices.
std::string meshesAsText(const std::vector<Mesh>& meshes) {
    QString text;
    QTextStream out(&text);
    out.setRealNumberPrecision(9);
    for (const Mesh& mesh : meshes) {
        for (const auto* vectors : {&mesh.positions, &mesh.normals}) {
            for (const glm::vec3 each : *vectors) out << ' ' << each.x << ' ' << each.y << ' ' << each.z;
            out << '\n';
        }
        for (const std::uint32_t index : mesh.indices) out << ' ' << index;
        out << '\n';
    }
    return text.replace("\n ", "\n").trimmed().toStdString();
}

std::vector<MeshFacts> factsPrinted(const QString& output) {
    std::vector<MeshFacts> meshes;
    for (const QString& line : output.split('\n')) {
        const QStringList words = line.simplified().split(' ');
        const auto vector = [&](int at) {
            return glm::vec3(words[at].toFloat(), words[at + 1].toFloat(), words[at + 2].toFloat());
        };
        if (words[0] == "mesh") meshes.emplace_back();
        if (words[0] == "point") meshes.back().points.emplace_back(vector(1), vector(4));
        if (words[0] == "stroke") meshes.back().strokes.emplace_back(vector(1), vector(4));
    }
    return meshes;
}

enum class Strokes { Ignored, Plain, Subdivided };

MeshFacts factsOf(const Mesh& mesh, Strokes strokes) {
    MeshFacts facts;
    for (const std::uint32_t vertex : std::set(mesh.indices.begin(), mesh.indices.end())) {
        const glm::vec4 hold = mesh.snowHolds.empty() ? glm::vec4(0) : mesh.snowHolds[vertex];
        facts.points.emplace_back(mesh.positions[vertex],
                                  mesh.smoothNormals[vertex] + glm::vec3(hold.y, hold.z, hold.w));
    }
    if (strokes == Strokes::Ignored) return facts;
    for (const SharpEdge& edge : strokedEdges(mesh, strokes == Strokes::Subdivided))
        facts.strokes.emplace_back(mesh.positions[edge.from], mesh.positions[edge.to]);
    return facts;
}

int missingFrom(const std::vector<MeshFact>& found, const std::vector<MeshFact>& wanted) {
    return static_cast<int>(std::ranges::count_if(wanted, [&](const MeshFact& one) {
        return std::ranges::none_of(found, [&](const MeshFact& other) {
            return glm::distance(one.first, other.first) < 1e-4F && glm::distance(one.second, other.second) < 0.01F;
        });
    }));
}

QString departures(const QString& output, const std::vector<Mesh>& meshes, Strokes strokes = Strokes::Plain) {
    const std::vector<MeshFacts> printed = factsPrinted(output);
    if (printed.size() != meshes.size()) return "it printed: " + output.left(600);
    QStringList faults;
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        const MeshFacts ours = factsOf(meshes[i], strokes);
        for (const auto& [name, list] : {std::pair("normals", &MeshFacts::points), {"strokes", &MeshFacts::strokes}})
            if (const int count = missingFrom(ours.*list, printed[i].*list) + missingFrom(printed[i].*list, ours.*list))
                faults << QString("mesh %1: %2 %3 differ").arg(i).arg(count).arg(name);
    }
    return faults.join('\n');
}

} // namespace

/// Holds the mesh preparation that runs inside each engine to the results of the C++.
class MeshCopiesTest : public QObject {
    Q_OBJECT
    ScratchFolder folder_;
    std::vector<Mesh> meshes_ = sharedTestMeshes();

    static QString driver(const std::string& name) { return pathText(sourcePath("tests/editor/export/" + name)); }
    std::vector<Mesh> subdividedMeshes(bool withGrips = true) const {
        std::vector<Mesh> fine = meshes_;
        for (Mesh& mesh : fine) {
            mesh = subdivided(mesh, 0.4F);
            if (!withGrips) mesh.snowHolds.clear();
        }
        return fine;
    }

    /// With each vertex where a metre of snow takes it, and no strokes.
    std::vector<Mesh> cappedMeshes() const {
        std::vector<Mesh> grown;
        for (const Mesh& mesh : meshes_) {
            CappedMesh capped = withSnowCaps(mesh, {.metre = 0.5F, .budget = 10'000});
            for (std::size_t i = 0; i < capped.ways.size(); ++i)
                capped.mesh.positions[i] += capped.ways[i] * (1 + capped.mesh.snowHolds[i].x);
            grown.push_back(std::move(capped.mesh));
        }
        return grown;
    }

    QString inGodot4(const QString& wish) {
        for (const std::string& name : exportTemplatesIn("godot/4/addon"))
            if (name.ends_with(".gd")) folder_.write("four/" + name, exportTemplate("godot/4/addon/" + name));
        folder_.write("four/project.godot", "config_version=5\n");
        return outputOfGodot4(folder_.path("four"), {"--script", driver("godot/prepare_meshes4.gd"), "--wish=" + wish});
    }

    QString inThree(const QString& longestEdge) {
        folder_.write("package.json", R"({"type": "module"})");
        return runTool("node", {driver("web/prepare-meshes.js"), longestEdge}, folder_.path());
    }

private Q_SLOTS:
    void initTestCase() {
        folder_.write("meshes.txt", meshesAsText(meshes_));
        create_directory_symlink(sourcePath("node_modules"), folder_.path("node_modules"));
        for (const std::string& name : exportTemplatesIn("threejs/inkfrost"))
            folder_.write(name, exportTemplate("threejs/inkfrost/" + name));
    }

    void threeJsPreparesAlike() { VERIFY_NO_FAULTS(departures(inThree("0"), meshes_)); }

    void threeJsSubdividesAlike() {
        VERIFY_NO_FAULTS(departures(inThree("0.4"), subdividedMeshes(), Strokes::Subdivided));
    }

    void threeJsBuildsCapsAlike() { VERIFY_NO_FAULTS(departures(inThree("caps"), cappedMeshes(), Strokes::Ignored)); }

    void godot4PreparesSubdividesAndBuildsCapsAlike() {
        if (godot4Program().isEmpty()) QSKIP("Godot 4 is not installed. ./dev godot installs it.");
        VERIFY_NO_FAULTS(departures(inGodot4("0"), meshes_));
        VERIFY_NO_FAULTS(departures(inGodot4("0.4"), subdividedMeshes(), Strokes::Subdivided));
        VERIFY_NO_FAULTS(departures(inGodot4("caps"), cappedMeshes(), Strokes::Ignored));
    }

    void godot3PreparesAlike() {
        folder_.write("project.godot", "config_version=4\n");
        folder_.write("mesh.gd", exportTemplate("godot/3/mesh.gd"));
        const QStringList command{
            "-a", "godot3", "--audio-driver", "Dummy", "--path", ".", "-s", driver("godot/prepare_meshes.gd")};
        VERIFY_NO_FAULTS(departures(runTool("xvfb-run", command, folder_.path()), meshes_));
    }

    void unityPreparesAndSubdividesAlike() {
        for (const std::string& name : exportTemplatesIn("unity/editor"))
            folder_.write(name, exportTemplate("unity/editor/" + name, {{"NAMESPACE", "Inkfrost"}}));
        runTool("mcs",
                {"-define:UNITY_EDITOR", "-out:survey.exe", "*.cs", driver("unity/Unity*.cs"),
                 driver("unity/survey/PrepareMeshes.cs")},
                folder_.path());
        VERIFY_NO_FAULTS(departures(runTool("mono", {"survey.exe", "0"}, folder_.path()), meshes_));
        VERIFY_NO_FAULTS(departures(runTool("mono", {"survey.exe", "0.4"}, folder_.path()), subdividedMeshes(false),
                                    Strokes::Ignored));
    }
};

QTEST_GUILESS_MAIN(MeshCopiesTest)
#include "MeshCopiesTest.moc"
