#include <QComboBox>
#include <QDialog>
#include <QPointingDevice>
#include <QtTest>

#include "editor/ramp/RampPanel.h"
#include "editor/ramp/RampStrip.h"
#include "editor/widgets/ColorHistory.h"
#include "renderer/material/Edits.h"
#include "tests/editor/ramp/RampBench.h"

using namespace inkfrost;
using namespace inkfrost::testing;

class RampPanelTest : public QObject {
    Q_OBJECT

    const QString start_ = "0:#202040 0.3:#8060a0 0.7:#f0e0c0";

public:
    static void initMain() { isolateRampTests(); }

private Q_SLOTS:
    void aStopDragsLiveAsOneStepAndEscapeCancels() {
        RampBench b;
        b.hold(&b.strip(), {b.onLane(0.3F), b.onLane(0.4F), b.onLane(0.5F)});
        QCOMPARE(b.stops(), "0:#202040 0.5:#8060a0 0.7:#f0e0c0");
        b.key(Qt::Key_Escape);
        pointAt(b.strip(), b.onLane(0.6F));
        releaseAt(b.strip(), b.onLane(0.6F));
        QCOMPARE(b.stops(), start_);
        QCOMPARE(b.steps(), 0);

        b.drag(&b.strip(), {b.onLane(0.3F), b.onLane(0.5F), b.onLane(0.9F)});
        QCOMPARE(b.stops(), "0:#202040 0.7:#f0e0c0 0.9:#8060a0");
        QCOMPARE(b.steps(), 1);
        b.drag(&b.strip(), {b.onLane(0.9F), b.onLane(0.7F) + QPoint(2, 0)});
        QCOMPARE(b.row().stops[2].position, 0.7F);
        b.workspace.history.setIndex(0);
        QCOMPARE(b.stops(), start_);
    }

    void stopsAreAddedTypedAndDeleted() {
        RampBench b;
        b.drag(&b.strip(), {b.onLane(0.5F)});
        b.enter("colorHex", "ff8800");
        b.enter("stopPosition", "0,55");
        QCOMPARE(b.stops(), "0:#202040 0.3:#8060a0 0.55:#ff8800 0.7:#f0e0c0");
        QCOMPARE(b.steps(), 3);
        b.shortcut(Qt::Key_Delete);
        QCOMPARE(b.stops(), start_);
        b.drag(&b.strip(), {b.onLane(0.3F), b.onLane(0.3F) + QPoint(0, 90)});
        QCOMPARE(b.stops(), "0:#202040 0.7:#f0e0c0");
        QCOMPARE(b.workspace.history.undoText(), "Delete Stop");
    }

    void segmentsTakeAShapeAMidpointAndABlend() {
        RampBench b;
        b.drag(&b.strip(), {b.onColors(0.5F)});
        b.enter("colorHex", "#000");
        b.shortcut(Qt::Key_Right, Qt::ControlModifier);
        b.key(Qt::Key_Return);
        b.type("ffffff\r");
        b.shortcut(Qt::Key_Left, Qt::ControlModifier);
        QTest::keyClick(b.find("stopInterpolation"), Qt::Key_Down);
        QCOMPARE(b.hexAt(0.4F), "#404040");
        QTest::keyClick(b.find("rowBlend"), Qt::Key_Down);
        QCOMPARE(b.hexAt(0.5F), "#bcbcbc");
        b.drag(&b.strip(), {b.onLane(0.5F), b.onLane(0.4F)});
        QCOMPARE(b.row().stops[1].midpoint, 0.25F);
        QCOMPARE(b.steps(), 5);
    }

    void thePickerColoursTheStopLive() {
        RampBench b;
        QWidget* shade = b.find("colorShade");
        b.hold(shade, {shade->rect().center(), shade->rect().topRight()});
        QCOMPARE(b.hexAt(0), "#0000ff");
        b.key(Qt::Key_Escape);
        releaseAt(*shade, {});
        QCOMPARE(b.stops(), start_);
        b.drag(shade, {shade->rect().center(), shade->rect().topLeft()});
        QCOMPARE(b.hexAt(0), "#ffffff");
        QCOMPARE(b.steps(), 1);
    }

    void eachPaintToolMakesOneStep() {
        RampBench b;
        b.shortcut(Qt::Key_B);
        b.enter("colorHex", "00c800");
        b.enter("brushSize", "6");
        QCOMPARE(b.steps(), 0);
        b.drag(&b.strip(), {b.onColors(0.1F), b.onColors(0.15F), b.onColors(0.2F)});
        QCOMPARE(b.hexAt(0.12F) + b.hexAt(0.24F), "#00c800#202040");
        QCOMPARE(b.find<ColorHistory>("recentColors")->colors().front(), (Color{0, 200, 0}));

        b.shortcut(Qt::Key_E);
        b.drag(&b.strip(), {b.onColors(0.2F)});
        QCOMPARE(b.hexAt(0.12F) + b.hexAt(0.2F), "#00c800#202040");
        b.shortcut(Qt::Key_I);
        b.drag(&b.strip(), {b.onColors(0.9F)});
        b.shortcut(Qt::Key_G);
        b.drag(&b.strip(), {b.onColors(0.5F)});
        QCOMPARE(b.stops(), "0:#202040 0.3:#f0e0c0 0.7:#f0e0c0");
        b.shortcut(Qt::Key_W);
        b.drag(&b.strip(), {b.onColors(0.32F), b.onColors(0.52F)});
        QVERIFY(b.stops().startsWith("0:#202040 0.5:#f0e0c0"));
        b.shortcut(Qt::Key_S);
        b.drag(&b.strip(), {b.onColors(0.45F), b.onColors(0.6F)});
        QVERIFY(evaluate(b.row(), 0.52F).r < 0.7F);
        QCOMPARE(b.steps(), 5);
        b.drag(&b.strip(), {b.onColors(0.02F)}, Qt::ControlModifier);
        QCOMPARE(b.settings().color, (Color{0x20, 0x20, 0x40}));
        b.workspace.history.setIndex(0);
        QVERIFY(!b.row().paint);
    }

    void aPenPaintsWithItsPressure() {
        RampBench b;
        b.shortcut(Qt::Key_B);
        b.enter("colorHex", "a0a0c0");
        const QPointingDevice pen("pen", 1, QInputDevice::DeviceType::Stylus, QPointingDevice::PointerType::Pen,
                                  QInputDevice::Capability::Pressure, 1, 1);
        for (const auto& [type, u] :
             {std::pair{QEvent::TabletPress, 0.1F}, {QEvent::TabletMove, 0.2F}, {QEvent::TabletRelease, 0.2F}}) {
            QTabletEvent event(type, &pen, b.onColors(u), b.strip().mapToGlobal(b.onColors(u)), 0.25, 0, 0, 0, 0, 0, {},
                               Qt::LeftButton, Qt::LeftButton);
            QApplication::sendEvent(&b.strip(), &event);
        }
        QCOMPARE(b.hexAt(0.15F), "#404060");
        QCOMPARE(b.steps(), 1);
    }

    void theKeyboardAloneMovesStopsAndPaints() {
        RampBench b;
        b.shortcut(Qt::Key_Right, Qt::ControlModifier);
        b.key(Qt::Key_Right, Qt::ShiftModifier);
        b.key(Qt::Key_Left);
        b.key(Qt::Key_A);
        QVERIFY(b.stops().startsWith("0:#202040 0.39:#8060a0 0.5"));
        b.key(Qt::Key_B);
        QTest::keyPress(&b.strip(), Qt::Key_Space);
        for (int i = 0; i < 4; ++i) b.key(Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyRelease(&b.strip(), Qt::Key_Space);
        QCOMPARE(b.hexAt(0.39F) + b.hexAt(0.6F) + b.hexAt(0.79F) + b.hexAt(0.9F), "#7a5ccc#7a5ccc#7a5ccc#f0e0c0");
        QCOMPARE(b.steps(), 4);
    }

    void adjustmentsPreviewAndUndo() {
        RampBench b;
        b.shortcut(Qt::Key_R);
        QCOMPARE(b.stops(), "0:#f0e0c0 0.3:#8060a0 0.7:#202040");
        b.shortcut(Qt::Key_D);
        QCOMPARE(b.stops(), "0:#f0e0c0 0.33:#8060a0 0.67:#202040");
        const auto adjust = [&](Qt::Key shortcut, const char* field, const char* value, Qt::Key ending) {
            b.shortcut(shortcut);
            b.enter(field, value);
            QString shown = b.stops();
            b.key(ending);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return shown;
        };
        QCOMPARE(adjust(Qt::Key_K, "divisions", "4", Qt::Key_Return), "0:#f0e0c0 0.25:#8060a0 0.75:#202040");
        QCOMPARE(adjust(Qt::Key_N, "bands", "2", Qt::Key_Escape), "0:#f0e0c0 0.5:#202040");
        QCOMPARE(adjust(Qt::Key_U, "value", "-50", Qt::Key_Return), "0:#787060 0.25:#403050 0.75:#101020");
        QCOMPARE(b.steps(), 4);
        b.workspace.history.setIndex(0);
        QCOMPARE(b.stops(), start_);
    }

    void paintTurnsIntoStops() {
        RampBench b;
        b.shortcut(Qt::Key_B);
        b.enter("brushHardness", "100");
        b.drag(&b.strip(), {b.onColors(0.5F)});
        b.shortcut(Qt::Key_P);
        QTRY_COMPARE_WITH_TIMEOUT(b.steps(), 2, 60000);
        QVERIFY(!b.row().paint);
        QCOMPARE(b.stops(), "0:#202040 0.3:#8060a0 0.44:#7a5ccc 0.56:#8060a0 0.7:#f0e0c0");
    }

    void rowsArePaintedAsACanvas() {
        RampBench b;
        b.shortcut(Qt::Key_A, Qt::ShiftModifier);
        b.key(Qt::Key_A, Qt::ShiftModifier);
        QCOMPARE(b.ramp().rows.size(), 3U);
        b.key(Qt::Key_B);
        b.drag(&b.strip(), {b.onColors(0.1F, 0.2F), b.onColors(0.1F, 0.5F)});
        QCOMPARE(b.hexAt(0.1F, 0) + b.hexAt(0.1F, 0.5F) + b.hexAt(0.1F, 1), "#7a5ccc#7a5ccc#202040");
        b.key(Qt::Key_Down);
        b.key(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(b.settings().row, 2);
        b.choose("rampRowsMenu", "blendRows");
        QCOMPARE(b.hexAt(0.1F, 0.75F), "#4d3e86");
        b.workspace.history.setIndex(0);
        QCOMPARE(b.settings().row, 0);
    }

    void zoomingKeepsThePlaceUnderThePointer() {
        RampBench b;
        const QPoint point = b.onColors(0.3F);
        QWheelEvent wheel(point, b.strip().mapToGlobal(point), {}, {0, 1200}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&b.strip(), &wheel);
        QVERIFY(std::abs(b.onColors(0.3F).x() - point.x()) <= 5);
        b.drag(&b.strip(), {b.onLane(0.3F), b.onLane(0.3F) + QPoint(40, 0)});
        QVERIFY(b.row().stops[1].position > 0.305F && b.row().stops[1].position < 0.312F);
        b.shortcut(Qt::Key_F);
        QCOMPARE(b.onColors(0.3F), point);
    }

    void rampsAreNamedAndFollowTheSelectedNode() {
        RampBench b;
        QVERIFY(!b.find<QAction>("deleteRamp")->isEnabled());
        b.choose("rampNamesMenu", "duplicateRamp");
        b.shortcut(Qt::Key_F2);
        b.type("zinc\r");
        QTRY_COMPARE(b.find<QComboBox>("rampName")->currentText(), "zinc");
        QCOMPARE(b.stops(), start_);
        b.choose("rampNamesMenu", "deleteRamp");
        QCOMPARE(b.workspace.tabs.front().material().ramps.size(), 1U);

        std::string node;
        b.workspace.tabs.front().edit("", [&](Material& material) { node = addNode(material, "ramp_lighting", {}); });
        QCOMPARE(b.settings().ramp, "ramp");
        b.workspace.selection.select({node});
        QVERIFY(b.settings().ramp != "ramp");
        b.workspace.tabs.add({});
        QCOMPARE(b.settings().ramp, "");
        b.drag(&b.strip(), {b.onLane(0.5F), b.onLane(0.6F)});
        b.choose("rampNamesMenu", "newRamp");
        QCOMPARE(b.stops(), "0:#000000 1:#ffffff");
    }

    void theStripAndTheModelShareTheirHover() {
        RampBench b;
        RampTools& tools = b.workspace.rampTools;
        pointAt(b.strip(), b.onColors(0.8F));
        QVERIFY(std::abs(tools.hover().value_or(RampTools::Hover{}).u - 0.8F) < 0.003F);
        pointAt(*b.find("colorShade"), {5, 5});
        QVERIFY(!tools.hover());

        const auto changes = [&, before = b.strip().grab().toImage()](QPoint point) {
            return b.strip().grab().toImage().pixel(point) != before.pixel(point);
        };
        tools.setHover({{RampTools::Hover::Source::Model, 0.2F, 0}});
        tools.setHistogram({0, 0, 0, 1, 0});
        QVERIFY(changes(b.onColors(0.2F)) && !changes(b.onColors(0.25F)));
        QVERIFY(changes(b.onColors(0.7F, 0) - QPoint(0, 2)) && !changes(b.onColors(0.9F, 0) - QPoint(0, 2)));
    }

    void itFitsASmallWindowAndExplainsItself() {
        RampBench b;
        const auto* panel = b.find<RampPanel>("rampPanel");
        QVERIFY2(panel->minimumSizeHint().width() <= 480,
                 qPrintable(QString::number(panel->minimumSizeHint().width())));
        QVERIFY(panel->minimumSizeHint().height() <= 250);
        for (const QWidget* widget : b.window.findChildren<QWidget*>())
            if (widget->window() == &b.window && widget->focusPolicy() & Qt::TabFocus)
                QVERIFY2(!widget->toolTip().isEmpty(), widget->metaObject()->className());
    }
};

QTEST_MAIN(RampPanelTest)
#include "RampPanelTest.moc"
