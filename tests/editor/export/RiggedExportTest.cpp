#include <QTest>
#include "editor/export/Exporter.h"
#include "editor/export/GlbChunks.h"
#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/Scripts.h"
#include "tests/support/Errors.h"
#include "tests/support/GlbBuilder.h"
#include "tests/support/Materials.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

/// From the furthest of `points` to the nearest of the mesh's vertices, or the other way, if that is further.
float furthestApart(const Json& points, const Mesh& mesh, glm::vec3 flip) {
    std::vector<glm::vec3> theirs;
    for (const Json& point : points)
        theirs.push_back(glm::vec3(point[0].get<float>(), point[1].get<float>(), point[2].get<float>()) * flip);
    const auto oneWay = [](const std::vector<glm::vec3>& from, const std::vector<glm::vec3>& to) {
        float furthest = 0;
        for (std::size_t i = 0; i < from.size(); i += 1 + from.size() / 200) {
            float nearest = 1e9F;
            for (const glm::vec3 other : to) nearest = std::min(nearest, glm::distance(from[i], other));
            furthest = std::max(furthest, nearest);
        }
        return furthest;
    };
    return std::max(oneWay(theirs, mesh.positions), oneWay(mesh.positions, theirs));
}

} // namespace

class RiggedExportTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    static LoadedModel open(const std::string& source) { return loadModel(source).value_or(LoadedModel()); }

    /// The one model file that the target writes.
    static std::string exported(const std::string& target, const std::string& source) {
        const auto look = std::make_shared<const Material>(presetNamed("toon/cel"));
        Scene sample{defaultStage(), {{open(source).mesh, {look}}}};
        sample.stage.model = {.source = source, .fit = false};
        for (const auto& [name, bytes] :
             makeExport(exportTarget(target), {look, sample, {256, 256}}).value_or(ExportResult()).files)
            if (name.ends_with(".glb") || name.ends_with(".vrm")) return bytes;
        throw Error(target + " wrote no model");
    }

private Q_SLOTS:
    void initTestCase() { useAsHome(folder_.path()); }

    void aVrmChangesOnlyInItsMaterials() {
        for (const int version : {0, 1}) {
            GlbBuilder source = riggedVrm(version);
            source.json["extras"] = {{"studio", "雪"}};
            const GlbChunks before(source.bytes()),
                after(exported("vrm", toUtf8(folder_.write("avatar.VRM", before.file()))));
            QVERIFY(after.binary.starts_with(before.binary) && after.json["materials"] != before.json["materials"]);
            const QRegularExpression allowed(
                "^(replace|add|remove) /(materials|buffers/0/byteLength|extensions/VRM/materialProperties)|^add "
                "/(bufferViews|images|textures|samplers|extensionsUsed)");
            for (const Json& change : Json::diff(before.json, after.json))
                QVERIFY2(toQString(change["op"].get<std::string>() + ' ' + change["path"].get<std::string>())
                             .contains(allowed),
                         change.dump().c_str());
        }
        QVERIFY(errorFrom([&] {
                    exported("vrm", toUtf8(folder_.write("plain.glb", riggedGlb().bytes())));
                }).contains("plain.glb: it is no VRM"));
    }

    void rigsPassTheValidatorAndPlayInThreeVrm() {
        struct Case {
            std::string target, source;
            Pose pose;
            glm::vec3 flip{1};
        };
        const std::string sail = toUtf8(folder_.write("sail.glb", riggedGlb().bytes()));
        const std::map<std::string, float> happy{{"happy", 1}};
        std::vector<Case> cases{
            {"vrm", toUtf8(folder_.write("old.vrm", riggedVrm(0).bytes())), {"Turn", happy}, {-1, 1, -1}},
            {"vrm", toUtf8(folder_.write("new.vrm", riggedVrm(1).bytes())), {"Ease", happy}},
            {"gltf", "figure", {"Walk"}},
            {"bundle", sail, {"Turn"}}};
        for (const char* clip : {"Slide", "Hop", "Ease", "Turn", "Grin"}) cases.push_back({"gltf", sail, {clip}});

        QStringList files;
        Json poses;
        for (const Case& each : cases) {
            const std::string name = std::to_string(files.size()) + ".glb";
            files << pathText(folder_.write(name, exported(each.target, each.source)));
            poses.push_back({{"file", name},
                             {"clip", each.pose.animation},
                             {"seconds", 0.5},
                             {"expression", each.pose.morphs.empty() ? "" : "happy"}});
        }
        // It warns of version 0's extension, which is just called "VRM", and of a skinned mesh that keeps its parent.
        for (const Json& issues : runInNode("validate-gltf.js", files))
            for (const Json& issue : issues)
                QVERIFY2(
                    issue["code"] == "INVALID_EXTENSION_NAME_FORMAT" || issue["code"] == "NODE_SKINNED_MESH_NON_ROOT",
                    issue.dump().c_str());
        const Json played = runInBrowser("play.js", folder_.path(), poses);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            const Case& each = cases[i];
            const float apart =
                furthestApart(played.at(i)["points"], posed(*open(each.source).mesh, each.pose, 0.5F), each.flip);
            QVERIFY2(apart < 1e-3F, qPrintable(toQString(poses[i].dump()) + QString::number(apart)));
            QVERIFY(each.target == "bundle" || played[i]["mtoon"] == true);
        }
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::RiggedExportTest)
#include "RiggedExportTest.moc"
