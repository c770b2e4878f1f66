#include <QWheelEvent>
#include <QWindow>
#include <glm/glm.hpp>

#include "editor/io/Conversions.h"
#include "editor/viewport/DirectionDial.h"
#include "renderer/material/Edits.h"
#include "tests/editor/viewport/ViewBench.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

bool sameDirection(glm::vec3 first, glm::vec3 second) {
    return glm::distance(glm::normalize(first), glm::normalize(second)) < 0.02F;
}

QPoint onDial(const DirectionDial& dial, double right, double up) {
    return (QRectF(dial.rect()).center() + QPointF(right, -up) * DirectionDial::kBallRadius).toPoint();
}

/// For each slot that shows, a pixel well inside it.
std::map<int, QPoint> placesOfSlots(const ViewBench& bench) {
    const auto map = bench.find<ProbeCache>().map();
    std::map<int, QPoint> places;
    for (int y = 0; y < bench.view().height(); y += 3) {
        for (int x = 0; x < bench.view().width(); x += 3) {
            const int part = map->partAt(QPoint(x, y));
            const auto alike = [&](QPoint step) { return map->partAt(QPoint(x, y) + step) == part; };
            if (part >= 0 && alike({3, 3}) && alike({-3, 3}) && alike({3, -3}) && alike({-3, -3}))
                places[part] = {x, y};
        }
    }
    return places;
}

} // namespace

class ViewportGesturesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theCameraOrbitsPansZoomsAndFramesOutsideTheHistory() {
        ViewBench bench;
        const Camera& camera = bench.workspace.stage.current().camera;
        QVERIFY(bench.rest());
        dragAlong(bench.view(), {400, 100}, {175, 100});
        QVERIFY(sameDirection(camera.position, {1, 0, 0}));
        QVERIFY(bench.rest());
        QVERIFY(nearly(bench.colorAt(bench.at(0)), kLitBand));

        const int metre = qRound(bench.view().height() / ViewBench::kViewMetres);
        dragAlong(bench.view(), {100, 20}, {100, 20 + metre}, Qt::MiddleButton);
        QVERIFY(glm::distance(camera.target, {0, 1, 0}) < 0.02F);
        dragAlong(bench.view(), {100, 20}, {100, 20 + metre}, Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(glm::distance(camera.target, {0, 2, 0}) < 0.02F);

        QWheelEvent wheel(bench.at(0), bench.view().mapToGlobal(bench.at(0)), {}, {0, 240}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(&bench.view(), &wheel);
        QCOMPARE(viewHeight(camera), ViewBench::kViewMetres / 1.15F / 1.15F);

        bench.key(Qt::Key_F);
        QVERIFY(camera.target == glm::vec3(0));
        QVERIFY(viewHeight(camera) > 2 && viewHeight(camera) < 2.3F);
        bench.key(Qt::Key_O);
        QVERIFY(!camera.orthoHeight);
        QCOMPARE(bench.undoSteps(), 0);
    }

    void aModelThatWouldBeOutOfSightIsFramed() {
        ViewBench bench;
        QVERIFY(bench.rest());
        bench.workspace.stage.edit({}, [](Stage& stage) { stage.model = {.fit = false, .scale = 900}; });
        QTRY_VERIFY_WITH_TIMEOUT(viewHeight(bench.workspace.stage.current().camera) > 900, kPatience);
        QVERIFY(bench.rest());
        QVERIFY(nearly(bench.colorAt(bench.at(0.2F)), kMiddleBand));
        QVERIFY(nearly(bench.colorAt(bench.at(1.4F)), bench.workspace.stage.current().background));
    }

    void draggingMovesTheLightAsOneStep() {
        ViewBench bench;
        const auto light = [&] { return bench.workspace.stage.current().lights.front().towardLight; };
        QVERIFY(bench.rest());
        dragAlong(bench.view(), {450, 150}, {50, 50}, Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(sameDirection(light(), {-1, 1, 0}));
        QCOMPARE(bench.undoSteps(), 1);
        QVERIFY(bench.rest());
        QVERIFY(nearly(bench.colorAt(bench.at(-0.6F, 0.6F)), kLitBand));

        pressAt(bench.view(), {100, 100}, Qt::LeftButton, Qt::ControlModifier);
        pointAt(bench.view(), {200, 100});
        bench.key(Qt::Key_Escape);
        releaseAt(bench.view(), {200, 100});
        QVERIFY(sameDirection(light(), {-1, 1, 0}));

        auto& dial = bench.find<DirectionDial>("lightDial");
        dragAlong(dial, onDial(dial, 0, 0), onDial(dial, 0.5, 0));
        QVERIFY(sameDirection(light(), {1, 0, 1}));
        QCOMPARE(bench.undoSteps(), 2);
    }

    void theSnowHasAHandleOnlyWhereThereIsSnow() {
        ViewBench bench;
        auto& dial = bench.find<DirectionDial>("snowDial");
        QVERIFY(!dial.isVisible());
        Document& document = bench.workspace.tabs.front();
        document.edit({}, [](Material& material) {
            connectPorts(material, {addNode(material, "snow_cover", {}), "cover"}, {"output", "color"});
            exposeInput(material, {"snow_cover", "direction"}, "snow_direction");
        });
        const auto snow = [&] { return std::get<glm::vec3>(document.material().parameter("snow_direction")->value); };
        QVERIFY(bench.rest());
        QVERIFY(dial.isVisible());

        dragAlong(dial, onDial(dial, 0, 1), onDial(dial, -1, 0));
        QVERIFY(sameDirection(snow(), {-1, 0, 0}));
        QCOMPARE(bench.undoSteps(), 2);
        QVERIFY(bench.rest());
        QVERIFY(nearly(bench.colorAt(bench.at(-0.9F)), {255, 255, 255}));
        dragAlong(dial, onDial(dial, -1, 0), onDial(dial, 0.05, 1));
        QVERIFY(snow() == glm::vec3(0, 1, 0));
    }

    void theTurntableSpinsTheModelAndPutsItBack() {
        ViewBench bench(bandedMaterial(), "cube");
        QVERIFY(bench.rest());
        const Image front = bench.shown();
        bench.click("turntable");
        QTRY_VERIFY_WITH_TIMEOUT(bench.shown() != front, kPatience);
        bench.click("turntable");
        QVERIFY(bench.rest());
        QVERIFY(bench.shown() == front);
    }

    void aWipeComparesWithASnapshot() {
        ViewBench bench(flatMaterial({200, 0, 0}));
        bench.click("compare");
        bench.workspace.slots.applyPreset(flatMaterial({0, 200, 0}));
        QVERIFY(bench.rest());
        const auto seenAt = [&](float x) {
            return fromQColor(bench.view().grab().toImage().pixelColor(bench.at(x, 0.3F)));
        };
        QVERIFY(nearly(seenAt(-0.4F), {200, 0, 0}));
        QVERIFY(nearly(seenAt(0.4F), {0, 200, 0}));

        QVERIFY(bench.rest());
        const int frames = bench.frames();
        dragAlong(bench.view(), bench.at(0), bench.at(0.7F));
        QVERIFY(bench.rest());
        QCOMPARE(bench.frames(), frames);
        QVERIFY(nearly(seenAt(0.4F), {200, 0, 0}));

        // The snapshot follows the camera.
        dragAlong(bench.view(), bench.at(0), bench.at(-1.5F), Qt::MiddleButton);
        QVERIFY(bench.rest());
        QVERIFY(nearly(seenAt(-1.5F), {200, 0, 0}));
        bench.key(Qt::Key_C);
        QVERIFY(nearly(seenAt(-1.5F), {0, 200, 0}));
    }

    void clickingAPartSelectsAndOutlinesItsSlot() {
        ViewBench bench(bandedMaterial(), "figure");
        QVERIFY(bench.rest());
        const std::map<int, QPoint> places = placesOfSlots(bench);
        QVERIFY(places.size() >= 2);
        for (const auto& [part, place] : places) {
            clickAt(bench.view(), place);
            QCOMPARE(bench.workspace.slots.selected(), part);
            QPolygonF outline;
            for (const QLineF& line : bench.find<ViewOverlay>().outline()) outline << line.p1();
            QVERIFY(outline.boundingRect().contains(place));
        }
        bench.workspace.tabs.front().edit({}, [](Material& material) {
            setInput(material, {"ramp_lighting", "gain"}, 2.0F);
        });
        QVERIFY(bench.rest());
        QVERIFY(bench.find<ViewOverlay>().outline().isEmpty());
        const int selected = bench.workspace.slots.selected();
        dragAlong(bench.view(), places.begin()->second, places.begin()->second + QPoint(20, 0));
        QCOMPARE(bench.workspace.slots.selected(), selected);
        clickAt(bench.view(), {10, 100});
        QCOMPARE(bench.workspace.slots.selected(), -1);
        QVERIFY(bench.find<ViewOverlay>().outline().isEmpty());
    }

    void aPresetDroppedOnAPartIsAssignedToThatSlotOnly() {
        const ScratchFolder folder;
        ViewBench bench(flatMaterial({0, 200, 0}), "figure");
        QVERIFY(bench.rest());
        const std::map<int, QPoint> places = placesOfSlots(bench);
        const QPoint first = places.begin()->second, last = places.rbegin()->second;
        QVERIFY(!dropFileAt(bench.view(), first, folder.write("stage.json", toJson(defaultStage(), {}))));
        QVERIFY(dropFileAt(bench.view(), first, folder.write("雪 red.JSON", toJson(flatMaterial({200, 0, 0}), {}))));
        QVERIFY(bench.rest());
        QVERIFY(nearly(bench.colorAt(first), {200, 0, 0}));
        QVERIFY(nearly(bench.colorAt(last), {0, 200, 0}));

        QCOMPARE(bench.undoSteps(), 1);
        bench.workspace.history.undo();
        QVERIFY(bench.rest());
        QVERIFY(nearly(bench.colorAt(first), {0, 200, 0}));
    }

    void paintingAnotherSlotBringsItsMaterialToTheFront() {
        ViewBench bench(bandedMaterial(), "figure");
        QVERIFY(bench.rest());
        const std::map<int, QPoint> places = placesOfSlots(bench);
        bench.workspace.slots.separate(places.begin()->first);
        const Document& own = bench.workspace.tabs.front();
        bench.click("brushOnModel");
        clickAt(bench.view(), places.rbegin()->second);
        QCOMPARE(&bench.workspace.tabs.front(), &bench.workspace.slots.shared());
        QVERIFY(bench.ramp().rows.front().paint);
        QVERIFY(!own.material().ramps.at("ramp").rows.front().paint);
    }
};

} // namespace inkfrost::testing

QTEST_MAIN(inkfrost::testing::ViewportGesturesTest)
#include "ViewportGesturesTest.moc"
