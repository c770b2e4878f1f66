#include <QtTest>
#include <random>

#include "renderer/ramp/BandEdges.h"
#include "renderer/ramp/Brush.h"
#include "renderer/ramp/Operations.h"
#include "renderer/ramp/Reference.h"
#include "tests/renderer/ramp/RampChecks.h"

using namespace inkfrost;
using namespace inkfrost::testing;

class RampEditingTest : public QObject {
    Q_OBJECT

    const RampRow black_ = bandsOf({rgb("000000")});
    const RampRow bands_ = bandsOf({rgb("202040"), rgb("8060a0"), rgb("f0e0c0")});
    const Brush red_{Brush::Kind::Paint, rgb("c80000"), 0.2F, 0.5F};

    static RampRow stroked(const RampRow& row, const Brush& brush, const std::vector<float>& path, float pressure = 1) {
        Stroke stroke({{row}}, brush);
        for (const float u : path) stroke.lineTo({u, 0, pressure});
        return stroke.result().rows[0];
    }

    /// Upright bands that meet at 30% and 70%, with blurred edges and grain.
    Image bandedPicture(int grain, float blur) const {
        Image picture(400, 30);
        std::mt19937 random(1);
        const RampRow row{{{0.3F - blur, rgb("202040")},
                           {0.3F + blur, rgb("8060a0")},
                           {0.7F - blur, rgb("8060a0")},
                           {0.7F + blur, rgb("f0e0c0")}}};
        for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
            const float noise = static_cast<float>(static_cast<int>(random() % (2 * grain + 1)) - grain) / 255;
            picture.pixels[i] = toColor(evaluate(row, (i % 400 + 0.5F) / 400) + glm::vec4(noise, noise, noise, 0));
        }
        return picture;
    }

private Q_SLOTS:
    void aDabHasItsSizeAndHardness() {
        const RampRow row = stroked(black_, red_, {0.5F});
        QCOMPARE(hexAt(row, 0.545F), "#c80000");
        QVERIFY(gapOf(evaluate(row, 0.575F), toVector(rgb("640000"))) < 2);
        QCOMPARE(hexAt(row, 0.603F), "#000000");
        QCOMPARE(row.stops, black_.stops);
    }

    void opacityAndPressureDoNotBuildUp() {
        Brush half = red_;
        half.opacity = 0.5F;
        QCOMPARE(hexAt(stroked(black_, half, {0.2F, 0.8F, 0.2F, 0.8F}), 0.5F), "#640000");
        QCOMPARE(hexAt(stroked(black_, half, {0.2F, 0.8F, 0.2F}, 0.5F), 0.5F), "#320000");
        QVERIFY(gapOf(evaluate(stroked(stroked(black_, half, {0.5F}), half, {0.5F}), 0.5F), toVector(rgb("960000"))) <
                1);
    }

    void theNumberOfEventsDoesNotMatter() {
        const Ramp canvas{std::vector(16, bands_)};
        for (const auto kind : {Brush::Kind::Paint, Brush::Kind::Smudge, Brush::Kind::Fill}) {
            const auto draw = [&](int steps) {
                Stroke stroke(canvas, {kind, rgb("00ff00"), 0.2F, 0.3F, 0.8F});
                for (int i = 0; i <= steps; ++i) {
                    const float along = static_cast<float>(i) / static_cast<float>(steps);
                    stroke.lineTo({0.1F + 0.8F * along, 0.02F + 0.93F * along, 0.3F + 0.6F * along});
                    stroke.result();
                }
                return stroke.result();
            };
            const Ramp few = draw(1), many = draw(137);
            QVERIFY(few != canvas);
            for (int row = 0; row < 16; ++row) QVERIFY(gapOf(few.rows[row], many.rows[row]) < 2.5F);
        }
    }

    void aBrushReachesOtherRowsOnlyOnAFineCanvas() {
        for (const int count : {3, 30}) {
            Stroke stroke({std::vector(count, black_)}, red_);
            stroke.lineTo({0.5F, 0.35F});
            const auto& rows = stroke.result().rows;
            const auto painted =
                std::count_if(rows.begin(), rows.end(), [](auto& row) { return row.paint != nullptr; });
            QCOMPARE(painted, count == 3 ? 1 : 5);
            QCOMPARE(hexAt(rows[count == 3 ? 1 : 10], 0.5F), "#c80000");
        }
    }

    void aLiftedBrushLeavesAGap() {
        Stroke stroke({{black_}}, red_);
        stroke.lineTo({0.1F});
        stroke.lift();
        stroke.lineTo({0.9F});
        QCOMPARE(hexAt(stroke.result().rows[0], 0.5F), "#000000");
        QCOMPARE(hexAt(stroke.result().rows[0], 0.9F), "#c80000");
    }

    void erasingEverythingLeavesTheRowAsItWas() {
        QCOMPARE(stroked(stroked(bands_, red_, {0.4F, 0.6F}), {Brush::Kind::Erase}, {0, 1}), bands_);
        QCOMPARE(stroked(bands_, {Brush::Kind::Erase}, {0, 1}), bands_);
    }

    void paintingOnAnImageKeepsTheRestOfIt() {
        for (const bool nearest : {false, true}) {
            const RampRow image{.paint = std::make_shared<RampPaint>(RampPaint{
                                    {{0, 0, 0, 65535}, {65535, 0, 0, 65535}, {0, 0, 65535, 65535}}, nearest})};
            const RampRow row = stroked(image, red_, {0});
            for (const float u : {0.2F, 0.33F, 0.34F, 0.5F, 0.7F})
                QVERIFY(gapOf(evaluate(row, u), evaluate(image, u)) < 0.1F);
        }
    }

    void smudgingDragsColourAndSoftensAnEdge() {
        const RampRow row = stroked(bandsOf({rgb("000000"), rgb("ffffff")}), {Brush::Kind::Smudge}, {0.3F, 0.8F});
        QCOMPARE(hexAt(row, 0.3F), "#000000");
        QCOMPARE(hexAt(row, 0.9F), "#ffffff");
        QVERIFY(evaluate(row, 0.52F).r < 0.5F);
        for (int i = 0; i < 100; ++i)
            QVERIFY(std::abs(evaluate(row, (i + 1) / 100.F).r - evaluate(row, i / 100.F).r) < 0.15F);
    }

    void fillRecoloursABandsStopOrItsPaint() {
        const Brush fill{Brush::Kind::Fill, rgb("00ff00")};
        const RampRow row = stroked(bands_, fill, {0.4F});
        QCOMPARE(stopsText(row.stops), "0:#202040/constant 0.33:#00ff00/constant 0.67:#f0e0c0/constant");
        QVERIFY(!row.paint);
        const RampRow painted =
            stroked(stroked(black_, {Brush::Kind::Paint, rgb("ff0000"), 0.2F, 1}, {0.5F}), fill, {0.45F});
        QCOMPARE(hexAt(painted, 0.59F), "#00ff00");
        QCOMPARE(hexAt(painted, 0.61F), "#000000");
    }

    void edgesMoveTheirStopsAndStopAtTheNext() {
        QCOMPARE(bandEdges(bands_), (std::vector<BandEdge>{{1 / 3.F, 1 / 3.F}, {2 / 3.F, 2 / 3.F}}));
        QVERIFY(!bandEdgeNear(bands_, 0.1F, 0.1F));
        const BandEdge edge = bandEdgeNear(bands_, 0.4F, 0.1F).value_or(BandEdge{});
        QCOMPARE(moveBandEdge(bands_, edge, -0.1F).stops[1].position, 1 / 3.F - 0.1F);
        const RampRow squeezed = moveBandEdge(bands_, edge, 5);
        QVERIFY(squeezed.stops[1].position > 0.66F && squeezed.stops[1].position < squeezed.stops[2].position);

        const RampRow soft{{{0.4F, rgb("000000"), Interpolation::Smooth}, {0.5F, rgb("ffffff")}}};
        QCOMPARE(bandEdges(soft), (std::vector<BandEdge>{{0.4F, 0.5F}}));
        QCOMPARE(stopsText(moveBandEdge(soft, {0.4F, 0.5F}, 0.2F).stops), "0.6:#000000/smooth 0.7:#ffffff/linear");
    }

    void paintedEdgesMoveToo() {
        const RampRow row = stroked(black_, {Brush::Kind::Paint, rgb("ff0000"), 0.2F, 1}, {0, 0.3F});
        const auto edges = bandEdges(row);
        QCOMPARE(edges.size(), 1U);
        QVERIFY(std::abs(edges[0].middle() - 0.4F) < 0.003F);
        const RampRow moved = moveBandEdge(row, edges[0], 0.2F);
        QCOMPARE(hexAt(moved, 0.59F), "#ff0000");
        QCOMPARE(hexAt(moved, 0.61F), "#000000");
    }

    void reversingMirrorsAnyRow() {
        for (unsigned seed = 0; seed < 500; ++seed) {
            const RampRow row = seed % 10 == 0 ? stroked(randomRow(seed), red_, {0.3F}) : randomRow(seed);
            RampRow mirror = row;
            reverseRow(mirror);
            for (int i = 0; i < 100; ++i)
                QVERIFY2(gapOf(evaluate(row, (i + 0.5F) / 100), evaluate(mirror, 1 - (i + 0.5F) / 100)) < 0.2F,
                         qPrintable(stopsText(row.stops) + " became " + stopsText(mirror.stops)));
        }
        RampRow row = bands_;
        reverseRow(row);
        QCOMPARE(stopsText(row.stops), "0:#f0e0c0/constant 0.33:#8060a0/constant 0.67:#202040/constant");
    }

    void arrangesStops() {
        RampRow row{{{0.1F, rgb("000000")}, {0.2F, rgb("111111")}, {0.2F, rgb("222222")}, {0.4F, rgb("c8c8c8")}}};
        distributeStops(row);
        QCOMPARE(stopsText(row.stops), "0:#000000/linear 0.5:#111111/linear 0.5:#222222/linear 1:#c8c8c8/linear");
        row = bands_;
        snapStops(row, 4);
        QCOMPARE(stopsText(row.stops), "0:#202040/constant 0.25:#8060a0/constant 0.75:#f0e0c0/constant");
        distributeStops(row);
        QCOMPARE(row, bands_);
        QCOMPARE(moveStop(row, 0, 0.9F), 2);
        row = {{{0, rgb("000000")}, {1, rgb("c8c8c8")}}};
        QCOMPARE(addStop(row, 0.25F), 1);
        QCOMPARE(row.stops[1].color, rgb("323232"));
        makeBands(row, 3);
        QCOMPARE(stopsText(row.stops), "0:#000000/constant 0.33:#646464/constant 0.67:#c8c8c8/constant");
    }

    void shiftsStopsAndPaint() {
        RampRow row = stroked(bandsOf({rgb("0000c8")}), red_, {0.5F});
        shiftColors(row, {1 / 3.F, -0.5F, -0.5F});
        QCOMPARE(hexAt(row, 0), "#643232");
        QCOMPARE(hexAt(row, 0.5F), "#326432");
    }

    void paintBecomesTheFewestStops() {
        RampRow hard = stroked(bands_, {Brush::Kind::Paint, rgb("ff0000"), 0.1F, 1}, {0.5F});
        paintToStops(hard);
        QVERIFY(!hard.paint);
        QCOMPARE(stopsText(hard.stops),
                 "0:#202040/constant 0.33:#8060a0/constant 0.45:#ff0000/constant "
                 "0.55:#8060a0/constant 0.67:#f0e0c0/constant");
        QCOMPARE(hard.stops[1].position, 1 / 3.F);

        const RampRow dab = stroked(black_, red_, {0.5F});
        RampRow soft = dab;
        paintToStops(soft);
        QCOMPARE(soft.stops.size(), 4U);
        QVERIFY2(gapOf(soft, dab) < 5, qPrintable(stopsText(soft.stops)));

        RampRow fade{{{0, rgb("000000")}, {1, rgb("ff8000")}}};
        paintToStops(fade);
        QCOMPARE(stopsText(fade.stops), "0:#000000/linear 1:#ff8000/linear");
    }

    void fittedStopsStayClose() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const RampRow row = stroked(randomRow(seed), red_, {seed / 12.F});
            RampRow fitted = row;
            paintToStops(fitted);
            int strays = 0;
            for (int i = 0; i < 200; ++i)
                strays += gapOf(evaluate(row, (i + 0.5F) / 200), evaluate(fitted, (i + 0.5F) / 200)) > 6;
            QVERIFY2(strays <= 1, qPrintable(stopsText(row.stops) + " became " + stopsText(fitted.stops)));
        }
    }

    void threeFlatBandsGiveThreeStops() {
        const QString three = "0:#202040/constant 0.3:#8060a0/constant 0.7:#f0e0c0/constant";
        QCOMPARE(stopsText(stopsAlongLine(bandedPicture(0, 0), {0, 15}, {400, 15})), three);
        QCOMPARE(stopsText(stopsAlongLine(bandedPicture(0, 0.005F), {0, 0}, {400, 30})), three);
        const auto grainy = stopsAlongLine(bandedPicture(10, 0.005F), {400, 15}, {0, 15});
        QCOMPARE(grainy.size(), 3U);
        QVERIFY(gapOf(toVector(grainy[0].color), toVector(rgb("f0e0c0"))) < 2.5F);
        QCOMPARE(stopsAlongLine(bandedPicture(0, 0.005F), {80, 15}, {160, 15}).size(), 2U);
        QCOMPARE(stopsAlongLine(bandedPicture(0, 0.08F), {0, 15}, {400, 15}).size(), 4U);
        QVERIFY(stopsAlongLine(Image(4, 4, {0, 0, 0, 0}), {0, 0}, {4, 4}).empty());
    }

    void mainColoursAreOrderedByLightness() {
        const std::vector<Color> three{rgb("202040"), rgb("8060a0"), rgb("f0e0c0")};
        QCOMPARE(mainColors(bandedPicture(0, 0.005F), 3), three);
        QCOMPARE(mainColors(bandedPicture(0, 0), 8), three);
        const auto grainy = mainColors(bandedPicture(12, 0), 3);
        for (int i = 0; i < 3; ++i) QVERIFY(gapOf(toVector(grainy.at(i)), toVector(three[i])) < 5);
    }
};

QTEST_APPLESS_MAIN(RampEditingTest)
#include "RampEditingTest.moc"
