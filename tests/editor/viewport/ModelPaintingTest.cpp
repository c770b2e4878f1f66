#include <QSignalSpy>
#include <QTabletEvent>
#include <numbers>
#include <numeric>

#include "editor/viewport/ViewHint.h"
#include "renderer/material/Edits.h"
#include "tests/editor/viewport/ViewBench.h"

namespace inkfrost::testing {
namespace {

bool rampIs(const Ramp& ramp, float u, Color color, float v = 0) {
    return nearly(toColor(evaluate(ramp, u, v)), color);
}

/// As the system does, this follows each pen event that is left unaccepted with the mouse's.
void touchWithPen(ViewBench& bench, QPoint place, double pressure, QPointingDevice::PointerType end) {
    const QPointingDevice pen("pen", 1, QInputDevice::DeviceType::Stylus, end, QInputDevice::Capability::Pressure, 1,
                              1);
    const auto send = [&](QEvent::Type type, Qt::MouseButtons held) {
        QTabletEvent event(type, &pen, place, bench.view().mapToGlobal(place), pressure, 0, 0, 0, 0, 0, {},
                           Qt::LeftButton, held);
        QCoreApplication::sendEvent(&bench.view(), &event);
        return !event.isAccepted();
    };
    if (send(QEvent::TabletPress, Qt::LeftButton)) pressAt(bench.view(), place);
    if (send(QEvent::TabletRelease, {})) releaseAt(bench.view(), place);
}

} // namespace

class ModelPaintingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aStrokePaintsAllThatIsLitAlikeLiveAndAsOneStep() {
        ViewBench bench;
        bench.click("brushOnModel");
        QVERIFY(bench.find<ViewHint>().accessibleName().contains("paint"));
        QVERIFY(bench.rest());
        const Renderer::Statistics before = bench.view().statistics();
        const int probes = bench.find<ProbeCache>().probeCount();
        const Ramp unpainted = bench.ramp();

        pressAt(bench.view(), bench.whereRampIsRead(0.2F));
        pointAt(bench.view(), bench.whereRampIsRead(0.35F));
        // Far from the pointer, and before the button is up.
        QTRY_VERIFY_WITH_TIMEOUT(nearly(bench.colorAt(bench.at(-0.45F, 0.7F)), kViolet), kPatience);
        releaseAt(bench.view(), bench.whereRampIsRead(0.35F));
        QVERIFY(bench.rest());

        for (const float u : {0.17F, 0.28F, 0.38F}) QVERIFY(rampIs(bench.ramp(), u, kViolet));
        for (const float u : {0.13F, 0.42F}) QVERIFY(rampIs(bench.ramp(), u, kShadowBand));
        QCOMPARE(bench.view().statistics().programsCompiled, before.programsCompiled);
        QCOMPARE(bench.view().statistics().meshUploads, before.meshUploads);
        QCOMPARE(bench.find<ProbeCache>().probeCount(), probes);
        QCOMPARE(bench.undoSteps(), 1);
        bench.workspace.history.undo();
        QVERIFY(bench.ramp() == unpainted);
    }

    void escapeCancelsAStroke() {
        ViewBench bench;
        bench.key(Qt::Key_B);
        QVERIFY(bench.rest());
        pressAt(bench.view(), bench.at(0.2F));
        QVERIFY(bench.ramp().rows.front().paint);
        bench.key(Qt::Key_Escape);
        pointAt(bench.view(), bench.at(0.5F));
        releaseAt(bench.view(), bench.at(0.5F));
        QVERIFY(!bench.ramp().rows.front().paint);
        QCOMPARE(bench.undoSteps(), 0);
    }

    void aStrokeThatLeavesTheModelPaintsNothingBetween() {
        ViewBench bench;
        bench.key(Qt::Key_B);
        QVERIFY(bench.rest());
        pressAt(bench.view(), bench.at(-0.6F));
        for (const QPoint place : {bench.at(-0.6F, 1.15F), bench.at(0.6F, 1.15F), bench.at(0.6F)})
            pointAt(bench.view(), place);
        releaseAt(bench.view(), bench.at(0.6F));
        QVERIFY(rampIs(bench.ramp(), 0.2F, kViolet));
        QVERIFY(rampIs(bench.ramp(), 0.8F, kViolet));
        QVERIFY(rampIs(bench.ramp(), 0.45F, kShadowBand));
    }

    void oneFastMovePaintsAllThatItCrosses() {
        ViewBench bench;
        bench.workspace.stage.edit({}, [](Stage& stage) { stage.lights.front().towardLight = {0, 0, 1}; });
        bench.key(Qt::Key_B);
        QVERIFY(bench.rest());
        // Both ends read 0.8, and the highlight between them reads 1.
        pressAt(bench.view(), bench.at(-0.8F));
        pointAt(bench.view(), bench.at(0.8F));
        releaseAt(bench.view(), bench.at(0.8F));
        for (const float u : {0.8F, 0.9F, 0.99F}) QVERIFY(rampIs(bench.ramp(), u, kViolet));
        QVERIFY(rampIs(bench.ramp(), 0.7F, kMiddleBand));
    }

    void theCameraStillMovesAndTheBrushFollowsIt() {
        ViewBench bench;
        bench.key(Qt::Key_B);
        QVERIFY(bench.rest());
        dragAlong(bench.view(), bench.at(0), bench.at(0) - QPoint(100, 0), Qt::RightButton);
        dragAlong(bench.view(), {160, 20}, {35, 20});
        QCOMPARE(bench.undoSteps(), 0);
        // A quarter turn has brought the highlight to the middle, and there has been no time to probe.
        clickAt(bench.view(), bench.at(0));
        QVERIFY(rampIs(bench.ramp(), 0.99F, kViolet));
        QVERIFY(rampIs(bench.ramp(), 0.52F, kMiddleBand));
    }

    void hoveringTiesTheModelToTheStripBothWays() {
        using Hover = RampTools::Hover;
        ViewBench bench;
        RampTools& tools = bench.workspace.rampTools;
        QVERIFY(bench.rest());
        pointAt(bench.view(), bench.at(0.3F, 0.5F));
        QTRY_VERIFY_WITH_TIMEOUT(tools.hover().has_value(), kPatience);
        QVERIFY(tools.hover().value_or(Hover{}).source == Hover::Source::Model);
        QVERIFY(std::abs(tools.hover().value_or(Hover{}).u - 0.65F) < 0.01F);
        pointAt(bench.panel, {5, bench.panel.height() - 5});
        QTRY_VERIFY_WITH_TIMEOUT(!tools.hover(), kPatience);

        tools.setHover(Hover{Hover::Source::Strip, 0.65F, 0});
        QTRY_VERIFY_WITH_TIMEOUT(!bench.find<ViewOverlay>().rampMarks().mask.isNull(), kPatience);
        const QImage seen = bench.view().grab().toImage();
        QVERIFY(qRed(seen.pixel(bench.whereRampIsRead(0.65F))) > kMiddleBand.r + 10);
        QVERIFY(qRed(seen.pixel(bench.whereRampIsRead(0.55F))) < kMiddleBand.r - 10);
    }

    void theHistogramGivesEachStretchItsShareOfTheView() {
        ViewBench bench;
        QVERIFY(bench.rest());
        const std::vector<float>& shares = bench.workspace.rampTools.histogram();
        QVERIFY(!shares.empty());
        // The part of a unit disc beyond x = ½.
        const double segment = 1 / 3.0 - std::sqrt(3) / (4 * std::numbers::pi);
        QVERIFY(std::abs(std::accumulate(shares.end() - shares.size() / 4, shares.end(), 0.0) - segment) < 0.01);
        bench.workspace.slots.applyPreset(flatMaterial({}));
        QTRY_VERIFY_WITH_TIMEOUT(shares.empty(), kPatience);
    }

    void draggingABandsEdgeMovesItsStop() {
        ViewBench bench;
        bench.click("edgesOnModel");
        QVERIFY(bench.rest());
        pointAt(bench.view(), bench.whereRampIsRead(0.52F));
        const ViewOverlay::RampMarks& marks = bench.find<ViewOverlay>().rampMarks();
        QTRY_VERIFY_WITH_TIMEOUT(!marks.strongLines.isEmpty(), kPatience);
        for (const QLineF& line : marks.strongLines) QVERIFY(std::abs(line.x1() - bench.at(0).x()) < 1.5);

        dragAlong(bench.view(), bench.whereRampIsRead(0.5F), bench.whereRampIsRead(0.3F));
        const std::vector<RampStop>& stops = bench.ramp().rows.front().stops;
        QVERIFY(std::abs(stops[1].position - 0.3F) < 0.01F);
        QCOMPARE(stops[2].position, 0.75F);
        QCOMPARE(bench.undoSteps(), 1);
    }

    void theFillEyedropperSmudgeAndEraserWorkOnTheModel() {
        ViewBench bench;
        QVERIFY(bench.rest());
        bench.click("fillOnModel");
        clickAt(bench.view(), bench.whereRampIsRead(0.2F));
        for (const float u : {0.0F, 0.49F}) QVERIFY(rampIs(bench.ramp(), u, kViolet));

        bench.click("eyedropperOnModel");
        clickAt(bench.view(), bench.whereRampIsRead(0.9F));
        QVERIFY(bench.workspace.rampTools.settings().color == kLitBand);

        bench.click("smudgeOnModel");
        dragAlong(bench.view(), bench.whereRampIsRead(0.85F), bench.whereRampIsRead(0.65F));
        QVERIFY(toColor(evaluate(bench.ramp(), 0.72F)).r > kMiddleBand.r + 10);
        bench.click("eraserOnModel");
        dragAlong(bench.view(), bench.whereRampIsRead(0.85F), bench.whereRampIsRead(0.6F));
        QVERIFY(rampIs(bench.ramp(), 0.72F, kMiddleBand));
    }

    void aPenPaintsByItsPressureAndErasesWithItsOtherEnd() {
        ViewBench bench;
        bench.key(Qt::Key_B);
        QVERIFY(bench.rest());
        touchWithPen(bench, bench.whereRampIsRead(0.2F), 0.5, QPointingDevice::PointerType::Pen);
        QVERIFY(rampIs(bench.ramp(), 0.2F, {0x55, 0x30, 0x80}));
        touchWithPen(bench, bench.whereRampIsRead(0.2F), 1, QPointingDevice::PointerType::Eraser);
        QVERIFY(rampIs(bench.ramp(), 0.2F, kShadowBand));
        clickAt(bench.view(), bench.whereRampIsRead(0.2F));
        QVERIFY(rampIs(bench.ramp(), 0.2F, kViolet));
    }

    void itPaintsTheRowThatThePlaceReads() {
        Material material = bandedMaterial();
        material.ramps["ramp"].rows.resize(2, material.ramps["ramp"].rows.front());
        setInput(material, {"ramp_lighting", "row"}, 1.0F);
        ViewBench bench(material);
        bench.key(Qt::Key_B);
        QVERIFY(bench.rest());
        clickAt(bench.view(), bench.whereRampIsRead(0.2F));
        QVERIFY(rampIs(bench.ramp(), 0.2F, kViolet, 1));
        QVERIFY(rampIs(bench.ramp(), 0.2F, kShadowBand, 0));
    }

    void touchingSnowTurnsToTheSnowsRamp() {
        Material material = bandedMaterial();
        const std::string cover = addNode(material, "snow_cover", {}), snow = addNode(material, "snow_shading", {});
        connectPorts(material, {"ramp_lighting", "color"}, {snow, "under"});
        connectPorts(material, {cover, "cover"}, {snow, "cover"});
        connectPorts(material, {snow, "color"}, {"output", "color"});
        const auto snowRamp = std::get<std::string>(std::get<Value>(material.node(snow)->inputs.at("ramp")));
        ViewBench bench(material);
        QSignalSpy notices(&bench.workspace.messages, &Messages::notice);
        bench.key(Qt::Key_B);
        QVERIFY(bench.rest());
        pointAt(bench.view(), bench.at(0.4F, 0.8F));
        QTRY_VERIFY_WITH_TIMEOUT(bench.find<ViewOverlay>().pointerMark().remark.contains("not used here"), kPatience);

        clickAt(bench.view(), bench.at(0.4F, 0.8F));
        QCOMPARE(bench.workspace.rampTools.settings().ramp, snowRamp);
        QCOMPARE(notices.size(), 1);
        QVERIFY(rampIs(bench.ramp(snowRamp), 0.7F, kViolet));
        QVERIFY(!bench.ramp().rows.front().paint);

        clickAt(bench.view(), bench.at(-0.4F, -0.5F));
        QVERIFY(rampIs(bench.ramp(), 0.3F, kViolet));
    }

    void aMaterialWithNoRampSaysSo() {
        ViewBench bench(flatMaterial({}));
        QSignalSpy notices(&bench.workspace.messages, &Messages::notice);
        bench.key(Qt::Key_B);
        QVERIFY(bench.rest());
        clickAt(bench.view(), bench.at(0));
        QCOMPARE(notices.size(), 1);
        QVERIFY(notices.front().front().toString().contains("no ramp"));
        QCOMPARE(bench.undoSteps(), 0);
    }
};

} // namespace inkfrost::testing

QTEST_MAIN(inkfrost::testing::ModelPaintingTest)
#include "ModelPaintingTest.moc"
