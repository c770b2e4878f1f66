#include <QtTest>

#include "editor/export/CompiledMaterial.h"
#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/Comparison.h"
#include "tests/editor/export/FileFaults.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using testing::faultOf;

Q_DECLARE_METATYPE(inkfrost::ExportTarget)

/// What must hold of every target in the table, whatever it writes.
class EveryTargetTest : public QObject {
    Q_OBJECT

    static ExportRequest onCube(const Material& material) { return testing::comparisonRequest(material, "cube"); }
    /// Quick to export, even for a target that subdivides it and bakes its textures.
    static ExportRequest onStrip(const Material& material) {
        Mesh strip{.positions = {{-1, 0, 0}, {1, 0, 0}, {0, 0, -0.05F}},
                   .uvs = {{0, 0}, {1, 0}, {0, 1}},
                   .indices = {0, 1, 2}};
        prepare(strip);
        ExportRequest request = onCube(material);
        request.size = {64, 64};
        if (request.sample) request.sample->objects[0].mesh = std::make_shared<const Mesh>(std::move(strip));
        return request;
    }
    static Material showcase(const std::string& name) {
        return loadMaterial(testing::sourcePath("materials/" + name + ".json"));
    }
    static ExportResult exported(const ExportRequest& request) {
        QFETCH_GLOBAL(ExportTarget, target);
        return makeExport(target, testing::onSuitedModel(target, request, {})).value_or(ExportResult());
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<ExportTarget>("target");
        for (const ExportTarget& target : exportTargets()) QTest::newRow(target.name.c_str()) << target;
    }

    void theChecksFindFaults() {
        for (const ExportFiles& files : std::vector<ExportFiles>{{{"../a.js", ""}},
                                                                 {{"/a.js", ""}},
                                                                 {{"a.js", ""}, {"A.js", ""}},
                                                                 {{"a.js", "/* */ boom(); /* */"}},
                                                                 {{"a.frag", "// two\n#error boom"}},
                                                                 {{"a.tres", "width = -nan"}},
                                                                 {{"a.json", "{\"say \"hi\"\": 1}"}}})
            QVERIFY2(!faultOf(files).isEmpty(), files.begin()->second.c_str());
    }

    void itIsInTheManual() {
        QFETCH_GLOBAL(ExportTarget, target);
        QVERIFY(!target.label.empty() && !target.summary.empty() && !target.proof.empty());
        const QString manual = toQString(readFile(testing::sourcePath("docs/export.md"), kMegabyte));
        const QRegularExpression row(R"(\n\|[^|]*`)" + toQString(target.name) + R"(`[^|]*\|[^|]*\| (\w+))");
        QCOMPARE(row.match(manual).captured(1), target.runInEngine ? "Yes" : "No");
    }

    void hostileNamesStayText() {
        for (const std::string& name : testing::hostileNames()) {
            const QString fault = faultOf(exported(onCube(testing::hostileMaterial(name))).files);
            QVERIFY2(fault.isEmpty(), qPrintable(toQString(name) + ": " + fault));
        }
    }

    void everySliderAtBothEndsExportsAndEveryNodeIsReported() {
        for (const auto& [name, material] : testing::allPresets()) {
            for (const bool high : {false, true}) {
                const ExportRequest request = onStrip(testing::withSlidersAt(material, high));
                const ExportResult result = exported(request);
                const QString fault = faultOf(result.files);
                QVERIFY2(fault.isEmpty(), qPrintable(toQString(name) + ": " + fault));
                for (const Node* node : compileRequest(request).materials[0].usedNodes())
                    QVERIFY2(std::ranges::count(result.report, node->id, &ReportLine::node) > 0,
                             (name + " does not report " + node->id).c_str());
            }
        }
    }

    void anyGraphExports() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const ExportResult result = exported(onStrip(testing::randomMaterial(seed)));
            const QString fault = faultOf(result.files);
            QVERIFY2(fault.isEmpty() && !result.files.empty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

    void theSameRequestGivesTheSameBytes() {
        const testing::ScratchFolder folder;
        const auto texture = folder.write("雪.png", encodePng(Image(2, 2, {200, 90, 40})));
        for (const std::string name : {"toon/cel", "snow/fresh-snow"}) {
            // Each request has objects of its own, so that nothing can depend on where they lie in memory.
            const auto request = [&] {
                Material material = showcase(name);
                material.set("albedo_map", toUtf8(texture));
                return onStrip(material);
            };
            const ExportRequest first = request(), second = request();
            const ExportResult one = exported(first), other = exported(second);
            QVERIFY(one.files == other.files && one.report == other.report);
            for (const auto& [path, bytes] : one.files)
                QVERIFY2(bytes.find(toUtf8(folder.path())) == std::string::npos, path.c_str());
        }
    }

    void itNeedsAModelOnlyIfItSaysSo() {
        QFETCH_GLOBAL(ExportTarget, target);
        const ExportRequest request{std::make_shared<const Material>(showcase("toon/cel"))};
        if (target.needsModel)
            QVERIFY(testing::errorFrom([&] { exported(request); }).contains("needs a model"));
        else
            QCOMPARE(faultOf(exported(request).files), "");
    }

    void aBrokenMaterialIsRefusedByName() {
        Material material = showcase("toon/cel");
        material.set("albedo_map", toUtf8(testing::sourcePath("absent.png")));
        QVERIFY(testing::errorFrom([&] { exported(onCube(material)); }).contains("absent.png"));
        material = showcase("toon/cel");
        material.nodes.push_back({.id = "stranger", .type = "no_such_node"});
        material.node(outputNode(material)->id)->inputs["color"] = Link{"stranger", "color"};
        QVERIFY(testing::errorFrom([&] { exported(onCube(material)); }).contains("stranger"));
    }

    void itCanBeCancelledOnTheWay() {
        QFETCH_GLOBAL(ExportTarget, target);
        ExportRequest request = onCube(showcase("toon/cel"));
        int calls = 0;
        request.progress = [&](float) { return ++calls < 2; };
        QVERIFY(!makeExport(target, testing::onSuitedModel(target, request, {})));
        QCOMPARE(calls, 2);
    }
};

QTEST_GUILESS_MAIN(EveryTargetTest)
#include "EveryTargetTest.moc"
