#include <QTest>

#include "renderer/material/Edits.h"
#include "tests/renderer/gl/Easel.h"
#include "tests/support/Errors.h"

using namespace inkfrost;
using namespace inkfrost::testing;

// What the renderer does again and what it keeps, and what a probe finds.
class RendererWorkTest : public QObject {
    Q_OBJECT
    Easel easel_;
    SharedMesh mesh_ = ball(16);
    Stage stage_ = defaultStage();

    /// Compiles, mesh uploads, ramp uploads and shadow passes.
    QList<int> workFor(const Material& material) {
        const Renderer::Statistics before = easel_.renderer().statistics();
        easel_.draw(material, mesh_, stage_);
        const Renderer::Statistics after = easel_.renderer().statistics();
        return {after.programsCompiled - before.programsCompiled, after.meshUploads - before.meshUploads,
                after.rampUploads - before.rampUploads, after.shadowPasses - before.shadowPasses};
    }

private Q_SLOTS:
    void slidersAndStrokesCompileAndUploadNothingElse() {
        Material cel = presetNamed("toon/cel");
        QVERIFY(workFor(cel)[0] > 0);
        cel.set("outline_pixels", 7.F);
        cel.set("outline_color", Color{1, 2, 3});
        cel.set("inner_lines", false);
        stage_.camera.position.x += 1;
        QCOMPARE(workFor(cel), QList({0, 0, 0, 0}));
        cel.ramps.at("ramp").rows[0].stops[0].color = {9, 9, 9};
        QCOMPARE(workFor(cel), QList({0, 0, 1, 0}));
        stage_.lights[0].towardLight.x += 1;
        QCOMPARE(workFor(cel), QList({0, 0, 0, 1}));
    }

    void rewiringCompilesOneProgramAndUndoingItNone() {
        const Material before = presetNamed("toon/cel");
        workFor(before);
        Material after = before;
        const Link shaded = *linkInto(*outputNode(after), "color");
        const Link flattened = addWired(after, "posterize", {{"color", shaded}});
        QCOMPARE(workFor(after)[0], 0);
        connectPorts(after, flattened, {"output", "color"});
        QCOMPARE(workFor(after)[0], 1);
        QCOMPARE(workFor(before)[0], 0);
    }

    void aBrokenGraphIsRefusedByNodeAndDoesNoHarm() {
        Material material = showingNode("posterize");
        const Image good = easel_.draw(material);
        material.node("posterize")->inputs["color"] = Link{"posterize", "color"};
        const QString error = errorFrom([&] { easel_.draw(material); });
        QVERIFY2(error.contains("posterize") && error.contains("cycle"), qPrintable(error));
        QVERIFY(easel_.draw(showingNode("posterize")) == good);
    }

    void aProbeFindsWhereTheRampIsRead() {
        const auto material = std::make_shared<const Material>(presetNamed("classic/ramp"));
        const Scene scene{plainStage({1, 0, 0}), {{ball(), {material}}}};
        const Probe probe = easel_.renderer().probe(scene, {100, 100}, material.get(), "ramp");
        QCOMPARE(probe.at(0, 0).object, -1);
        QCOMPARE(probe.at(80, 50).part, 0);
        QVERIFY(std::abs(probe.at(80, 50).u - 0.61F) < 0.005F && probe.at(80, 50).weight > 0.99F);
        QCOMPARE(probe.at(20, 50).u, 0);
    }

    void aProbeTellsSnowFromWhatItLiesOn() {
        const auto material = std::make_shared<const Material>(presetNamed("snow/fresh-snow"));
        const Scene scene{plainStage(), {{ball(), {material}}}};
        for (const auto& [ramp, onTop] : {std::pair("snow_ramp", true), {"ramp", false}}) {
            const Probe probe = easel_.renderer().probe(scene, {100, 100}, material.get(), ramp);
            QCOMPARE(probe.at(50, 4).weight > 0.1F, onTop);
            QCOMPARE(probe.at(50, 80).weight > 0.1F, !onTop);
        }
    }
};

QTEST_GUILESS_MAIN(RendererWorkTest)
#include "RendererWorkTest.moc"
