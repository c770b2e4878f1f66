#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QOpenGLContext>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <algorithm>

#include "editor/io/SaveFile.h"
#include "editor/viewport/ViewBanner.h"
#include "editor/widgets/NumberField.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/viewport/ViewBench.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

bool showsWhatIsRendered(const ViewBench& bench) {
    return std::ranges::equal(bench.shown().pixels,
                              renderApart(bench.workspace.scene.shown(), bench.view().pixelSize()).pixels, nearly);
}

/// Runs the current test again in a process that has this variable set, unless this is that process.
bool ranAgainWith(const char* variable, const QString& value) {
    if (qEnvironmentVariable(variable) == value) return false;
    QProcess child;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(variable, value);
    child.setProcessEnvironment(environment);
    child.setProcessChannelMode(QProcess::MergedChannels);
    const QString tag = QTest::currentDataTag();
    child.start(QCoreApplication::applicationFilePath(),
                {QTest::currentTestFunction() + (tag.isEmpty() ? tag : ":" + tag)});
    const bool passed =
        child.waitForFinished(3 * kPatience) && child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0;
    if (!passed) QTest::qFail(child.readAll().constData(), __FILE__, __LINE__);
    return true;
}

} // namespace

class ViewportDrawingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void atRestItShowsWhatTheCommandLineRenders() {
        ViewBench bench(starterMaterial(), "figure");
        bench.workspace.stage.edit({}, [](Stage& stage) { stage = defaultStage(); });
        QVERIFY(bench.rest());
        QVERIFY(showsWhatIsRendered(bench));
    }

    void idlingAndHoveringDrawNothing() {
        ViewBench bench;
        bench.click("brushOnModel");
        QVERIFY(bench.rest());
        const int frames = bench.frames(), probes = bench.find<ProbeCache>().probeCount();
        for (const float u : {0.2F, 0.4F, 0.6F}) pointAt(bench.view(), bench.whereRampIsRead(u));
        QTRY_VERIFY_WITH_TIMEOUT(!bench.find<ViewOverlay>().rampMarks().faintLines.isEmpty(), kPatience);
        bench.find<ViewOverlay>().repaint();
        // With no timer left running, nothing can draw later either.
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::none_of(bench.panel.findChildren<QTimer*>(), &QTimer::isActive),
                                 kPatience);
        QVERIFY(bench.rest());
        QCOMPARE(bench.frames(), frames);
        QCOMPARE(bench.find<ProbeCache>().probeCount(), probes);
    }

    void aResizeDrawsOneFrame() {
        ViewBench bench;
        QVERIFY(bench.rest());
        const int frames = bench.frames();
        bench.view().resize(400, 200);
        bench.view().repaint();
        bench.view().finishWork();
        bench.view().repaint();
        QVERIFY(bench.view().isCurrent());
        QCOMPARE(bench.frames(), frames + 1);
        QVERIFY(showsWhatIsRendered(bench));
    }

    void aSliderElsewhereShowsLiveAtLowerResolutionWhenFramesAreSlow() {
        ViewBench bench;
        NumberField gain(&bench.panel);
        gain.setGeometry(0, 100, 120, 24);
        gain.setValue(1);
        gain.show();
        Document& document = bench.workspace.tabs.front();
        MaterialEdit drag;
        connect(&gain, &NumberField::began, this, [&] { drag.begin(document, "Gain"); });
        connect(&gain, &NumberField::changed, this, [&](float value) {
            drag.preview([&](Material& material) { setInput(material, {"ramp_lighting", "gain"}, value); });
        });
        connect(&gain, &NumberField::finished, this, [&] { drag.commit(); });
        QVERIFY(bench.rest());
        const Renderer::Statistics before = bench.view().statistics();
        const int probes = bench.find<ProbeCache>().probeCount();

        bench.view().pacer().setBudget(0);
        float coarsest = 1;
        connect(&bench.view(), &Viewport::frameSwapped, &gain,
                [&] { coarsest = std::min(coarsest, bench.view().resolution()); });
        pressAt(gain, {110, 12});
        for (const int x : {90, 70, 50}) {
            const int frames = bench.frames();
            pointAt(gain, {x, 12});
            QTRY_VERIFY_WITH_TIMEOUT(bench.frames() > frames, kPatience);
        }
        QTRY_VERIFY_WITH_TIMEOUT(coarsest < 1, kPatience);
        QVERIFY(bench.colorAt(bench.whereRampIsRead(0.9F)).r < kLitBand.r - 20);
        QCOMPARE(bench.find<ProbeCache>().probeCount(), probes);
        releaseAt(gain, {50, 12});

        QVERIFY(bench.rest());
        QVERIFY(showsWhatIsRendered(bench));
        QCOMPARE(bench.view().statistics().programsCompiled, before.programsCompiled);
        QCOMPARE(bench.view().statistics().meshUploads, before.meshUploads);
    }

    void timeRunsOnlyWhileItIsUsedAndPlaying() {
        ViewBench bench(flatMaterial({}));
        const ViewState& state = bench.view().state();
        Document& document = bench.workspace.tabs.front();
        document.edit({}, [](Material& material) { addNode(material, "time", {}); });
        QVERIFY(!bench.find<QAction>("playTime").isVisible());
        document.edit({}, [](Material& material) { connectPorts(material, {"time", "wave"}, {"output", "color"}); });
        QVERIFY(bench.rest());
        QVERIFY(!state.isMoving());

        const Color still = bench.colorAt(bench.at(0));
        bench.key(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(bench.colorAt(bench.at(0)) != still, kPatience);
        document.history().undo();
        QVERIFY(!state.isMoving());
        QCOMPARE(state.scene().time, 0.0F);
    }

    void aMaterialThatCannotBeDrawnLeavesTheLastGoodPicture() {
        auto nodes = std::make_shared<Catalogue>(*builtInNodes());
        // The document's check knows this function, which OpenGL 4.1 lacks.
        nodes->add("faulty", readFile(sourcePath("resources/nodes/ramp.json"), kMegabyte),
                   "void node_faulty(float position, out vec3 out_color) { out_color = unpackHalf2x16(0u).xxx; }");
        Material material = bandedMaterial();
        material.catalogue = nodes;
        ViewBench bench(material);
        QVERIFY(bench.rest());
        const Image good = bench.shown();

        bench.workspace.tabs.front().edit({}, [](Material& edited) {
            connectPorts(edited, {addNode(edited, "faulty", {}), "color"}, {"output", "color"});
        });
        QTRY_VERIFY_WITH_TIMEOUT(bench.view().trouble().contains("cannot be drawn"), kPatience);
        QVERIFY(bench.shown() == good);

        bench.workspace.history.undo();
        QVERIFY(bench.rest());
        QCOMPARE(bench.view().trouble(), QString());
        QVERIFY(bench.shown() == good);
    }

    void theWindowGoesOnWhileTheDriverCompiles() {
        ViewBench bench(flatMaterial({200, 0, 0}));
        QVERIFY(bench.rest());
        Document& document = bench.workspace.tabs.front();
        document.edit({}, [](Material& material) {
            // Far more than any driver compiles within a paint.
            Link last{addNode(material, "noise", {}), "value"};
            for (int count = 0; count < 150; ++count) {
                const std::string mix = addNode(material, "mix", {});
                connectPorts(material, last, {mix, "base"});
                last = {mix, "color"};
            }
            connectPorts(material, last, {"output", "color"});
        });
        bench.view().repaint();
        QVERIFY(!bench.view().isCurrent());
        QVERIFY(nearly(bench.colorAt(bench.at(0)), {200, 0, 0}));

        // What is changed meanwhile is not lost.
        document.edit({}, [](Material& material) { material = flatMaterial({0, 200, 0}); });
        QVERIFY(bench.rest());
        QVERIFY(nearly(bench.colorAt(bench.at(0)), {0, 200, 0}));
        QVERIFY(!bench.find<ViewBanner>("waitingBanner").isVisible());
    }

    void aTextureShowsWhenItHasLoaded() {
        const ScratchFolder folder;
        saveFile(folder.path("red.png"), encodePng(Image(2, 2, {200, 0, 0})));
        Material material = flatMaterial({});
        connectPorts(material, {addNode(material, "base_color", {}), "color"}, {"output", "color"});
        setInput(material, {"base_color", "map"}, toUtf8(folder.path("red.png")));
        ViewBench bench(material);
        QVERIFY(bench.rest());
        QTRY_VERIFY_WITH_TIMEOUT(nearly(bench.colorAt(bench.at(0)), {200, 0, 0}), kPatience);
    }

    void aTransparentBackgroundShowsChequersBehindTheModel() {
        ViewBench bench;
        bench.workspace.stage.edit({}, [](Stage& stage) { stage.background.a = 0; });
        QVERIFY(bench.rest());
        QCOMPARE(bench.colorAt({6, 6}).a, 255);
        QVERIFY(bench.colorAt({6, 6}) != bench.colorAt({18, 6}));
        QVERIFY(nearly(bench.colorAt(bench.whereRampIsRead(0.6F)), kMiddleBand));

        // Qt's painter, which drew them, must leave nothing behind that upsets the renderer.
        bench.workspace.stage.edit({}, [](Stage& stage) { stage = defaultStage(); });
        QVERIFY(bench.rest());
        QVERIFY(showsWhatIsRendered(bench));
    }

    void aPreviewedOutputHasABadgeWithAWayOut() {
        ViewBench bench;
        auto& banner = bench.find<ViewBanner>("previewBanner");
        QVERIFY(!banner.isVisible());
        bench.workspace.selection.previewOutput(Link{"ramp_lighting", "color"});
        QVERIFY(bench.rest());
        QVERIFY(banner.isVisible());
        QVERIFY(banner.findChildren<QLabel*>().last()->text().contains("Ramp Lighting"));
        clickAt(*banner.button(), banner.button()->rect().center());
        QVERIFY(!bench.workspace.selection.previewedOutput());
        QVERIFY(!banner.isVisible());
    }

    void itSurvivesItsDockFloating() {
        QMainWindow window;
        ViewBench bench;
        QVERIFY(bench.rest());
        auto* dock = new QDockWidget;
        dock->setWidget(&bench.panel);
        window.addDockWidget(Qt::LeftDockWidgetArea, dock);
        window.resize(500, 300);
        window.show();
        for (const bool floating : {true, false}) {
            dock->setFloating(floating);
            QVERIFY(QTest::qWaitForWindowExposed(bench.panel.window(), kPatience));
            QTRY_VERIFY_WITH_TIMEOUT(bench.view().isValid() && bench.rest() && showsWhatIsRendered(bench), kPatience);
        }
    }

    void aViewportThatLosesItsContextIsReplaced() {
        ViewBench bench;
        bench.click("compare");
        QVERIFY(bench.rest());
        const QPointer<Viewport> lost = &bench.view();
        // No driver can be made to reset on demand.
        Q_EMIT lost->contextLost();
        QTRY_VERIFY_WITH_TIMEOUT(lost.isNull(), kPatience);
        QVERIFY(bench.rest());
        QVERIFY(showsWhatIsRendered(bench));
        QVERIFY(!bench.view().snapshotPicture().isNull());
    }

    void itIsSharpAndPaintsTrueOnAScaledScreen_data() {
        QTest::addColumn<QString>("scale");
        QTest::newRow("150") << "1.5";
        QTest::newRow("200") << "2";
    }
    void itIsSharpAndPaintsTrueOnAScaledScreen() {
        QFETCH(QString, scale);
        if (ranAgainWith("QT_SCALE_FACTOR", scale)) return;
        ViewBench bench;
        // An odd size, which 150% cannot make whole.
        bench.panel.resize(301, 263);
        bench.key(Qt::Key_B);
        QTRY_COMPARE_WITH_TIMEOUT(bench.view().width(), 301, kPatience);
        QVERIFY(bench.rest());
        QCOMPARE(bench.view().devicePixelRatio(), scale.toDouble());
        QCOMPARE(bench.view().grabFramebuffer().size(), QSize(bench.view().pixelSize().x, bench.view().pixelSize().y));
        QVERIFY(showsWhatIsRendered(bench));
        clickAt(bench.view(), bench.whereRampIsRead(0.3F));
        QVERIFY(nearly(toColor(evaluate(bench.ramp(), 0.3F)), kViolet));
    }

    void anOldOpenGlGivesAMessage() {
#ifdef _WIN32
        QSKIP("Only on Linux can a test choose the OpenGL that it gets.");
#endif
        if (ranAgainWith("MESA_GL_VERSION_OVERRIDE", "3.3")) return;
        ViewBench bench;
        auto& banner = bench.find<ViewBanner>("troubleBanner");
        QTRY_VERIFY_WITH_TIMEOUT(banner.isVisible(), kPatience);
        QVERIFY2(bench.view().trouble().contains("4.1") && bench.view().trouble().contains("3.3"),
                 qPrintable(bench.view().trouble()));
        bench.key(Qt::Key_B);
        clickAt(bench.view(), bench.at(0));
        QCOMPARE(bench.undoSteps(), 0);
    }

    void noOpenGlGivesAMessage() {
#ifdef _WIN32
        QSKIP("Only on Linux can a test choose the OpenGL that it gets.");
#endif
        if (ranAgainWith("QT_XCB_GL_INTEGRATION", "none")) return;
        const ViewBench bench;
        QVERIFY(!bench.panel.viewport());
        QVERIFY(bench.find<QLabel>("noOpenGlMessage").isVisible());
        QVERIFY(bench.find<QLabel>("noOpenGlMessage").text().contains("4.1"));
    }
};

} // namespace inkfrost::testing

QTEST_MAIN(inkfrost::testing::ViewportDrawingTest)
#include "ViewportDrawingTest.moc"
