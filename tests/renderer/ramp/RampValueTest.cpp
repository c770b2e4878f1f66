#include <QtTest>

#include "renderer/ramp/Operations.h"
#include "renderer/ramp/RampJson.h"
#include "renderer/ramp/Sampling.h"
#include "tests/renderer/ramp/RampChecks.h"
#include "tests/support/Errors.h"

using namespace inkfrost;
using namespace inkfrost::testing;

class RampValueTest : public QObject {
    Q_OBJECT

    static Ramp read(std::string_view text) {
        const Json json = parseJson(text);
        return rampFromJson(JsonField(json));
    }

private Q_SLOTS:
    void blendsInEachSpace() {
        const auto middle = [](BlendSpace blend, const char* from, const char* to) {
            return hexAt({{{0, rgb(from)}, {1, rgb(to)}}, blend}, 0.5F);
        };
        QCOMPARE(middle(BlendSpace::Srgb, "000000", "c86400"), "#643200");
        QCOMPARE(middle(BlendSpace::Linear, "000000", "ffffff"), "#bcbcbc"); // Half the light.
        QCOMPARE(middle(BlendSpace::Oklab, "000000", "ffffff"), "#636363");  // An eighth of it.
        QCOMPARE(middle(BlendSpace::Oklab, "ff0000", "0000ff"), "#8c53a2");
        QCOMPARE(middle(BlendSpace::HsvShort, "ff0000", "0000ff"), "#ff00ff");
        QCOMPARE(middle(BlendSpace::HsvLong, "ff0000", "0000ff"), "#00ff00");
        QCOMPARE(middle(BlendSpace::HsvShort, "c8c8c8", "0000c8"), "#6464c8");
    }

    void shapesSegments() {
        RampRow row{{{0.2F, rgb("000000"), Interpolation::Linear, 0.25F}, {0.6F, rgb("c8c8c8")}}};
        QCOMPARE(hexAt(row, 0.25F), "#323232");
        QCOMPARE(hexAt(row, 0.3F), "#646464");
        QCOMPARE(hexAt(row, 0.45F), "#969696");
        row.stops[0].interpolation = Interpolation::Smooth;
        QCOMPARE(hexAt(row, 0.25F), "#1f1f1f"); // 200 × (3/16 − 2/64).
    }

    void endsArePureAndNothingWraps() {
        const Ramp ramp{{{{{0, rgb("ff0000")}, {1, rgb("0000ff")}}}}};
        for (const float u : {-3.F, 0.F, std::nanf("")}) QCOMPARE(hexAt(ramp.rows[0], u), "#ff0000");
        for (const float u : {1.F, 1.5F}) QCOMPARE(hexAt(ramp.rows[0], u), "#0000ff");
        QCOMPARE(bake(ramp).pixels.front(), rgb("ff0000"));
        QCOMPARE(bake(ramp).pixels.back(), rgb("0000ff"));
    }

    void constantStopsMakeEdgesExactlyThere() {
        RampRow row = bandsOf({rgb("110000"), rgb("002200"), rgb("000033")});
        row.stops[1].position = 0.3F;
        row.stops[2].position = 0.8F;
        QCOMPARE(hexAt(row, std::nextafter(0.3F, 0.F)), "#110000");
        QCOMPARE(hexAt(row, 0.3F), "#002200");
        const Image image = bake({{row}});
        for (int x = 0; x < 4096; ++x)
            QCOMPARE(image.at(x, 0), rgb(x < 1229 ? "110000" : x < 3277 ? "002200" : "000033"));
    }

    void coincidentStopsTakeTheRightSide() {
        QCOMPARE(hexAt({{{0.5F, rgb("111111")}, {0.5F, rgb("222222")}, {0.5F, rgb("333333")}}}, 0.5F), "#333333");
    }

    void rowsAreBandsOrBlend() {
        Ramp ramp{{bandsOf({rgb("000000")}), bandsOf({rgb("c8c8c8")})}};
        QCOMPARE(toColor(evaluate(ramp, 0, 0.49F)), rgb("000000"));
        QCOMPARE(toColor(evaluate(ramp, 0, 0.5F)), rgb("c8c8c8"));
        QCOMPARE(bake(ramp, 4).height, 2);
        ramp.blendRows = true;
        QCOMPARE(toColor(evaluate(ramp, 0, 0.25F)), rgb("323232"));
        const Image image = bake(ramp, 4);
        QCOMPARE(image.at(0, 0), rgb("000000"));
        QCOMPARE(image.at(0, image.height / 2), rgb("646464"));
        QCOMPARE(image.at(0, image.height - 1), rgb("c8c8c8"));
    }

    void paintLiesOverStopsAndDoesNotDarkenAtItsRim() {
        const RampRow row = read(R"({"rows": [{"stops": [{"position": 0, "color": "0000c8"}],)"
                                 R"("paint": ["c80000 00000000"]}]})")
                                .rows[0];
        QCOMPARE(hexAt(row, 0.25F), "#c80000");
        QCOMPARE(hexAt(row, 0.5F), "#640064");
        QCOMPARE(hexAt(row, 0.75F), "#0000c8");
    }

    void bakeAgreesWithEvaluate() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            const RampRow row = randomRow(seed);
            const Image image = bake({{row}}, 90);
            for (int x = 0; x < 90; ++x) QCOMPARE(image.at(x, 0), toColor(evaluate(row, (x + 0.5F) / 90)));
        }
    }

    void jsonComesBackAsItWasWritten() {
        const std::string text =
            R"({"rows": [{"blend": "hsv_long", "stops": [)"
            "{\"position\": 0.1, \"color\": \"#11223344\","
            R"("interpolation": "smooth", "midpoint": 0.3, "tag": [1]},)"
            "{\"position\": 1, \"color\": \"#ffffff\"}],"
            R"("paint": ["00000000*9", "ff8800 ff880080*2 123456789abc 123456789abcdef0"], "paint_filter": "nearest", "note": "a"}],)"
            R"("blend_rows": true, "later": {"x": 1}})";
        const Ramp ramp = read(text);
        QCOMPARE(ramp.rows[0].paint->pixels.size(), 14U);
        QCOMPARE(ramp.rows[0].paint->pixels[13], glm::u16vec4(0x1234, 0x5678, 0x9abc, 0xdef0));
        QCOMPARE(formatJson(jsonOf(ramp)), formatJson(parseJson(text)));
        for (unsigned seed = 0; seed < 50; ++seed) {
            const Ramp random{{randomRow(seed)}};
            QCOMPARE(read(formatJson(jsonOf(random))), random);
        }
    }

    void unknownNumbersAreEqualAfterASave() {
        const Ramp ramp = read(R"({"rows": [{"stops": [{"position": 0, "color": "fff"}]}], "x": [-0.0, 1.0, 1e39]})");
        QCOMPARE(read(formatJson(jsonOf(ramp))), ramp);
        QCOMPARE(formatJson(parseJson("-0.0")), formatJson(parseJson("-0")));
    }

    void badJsonNamesTheCause() {
        const auto fault = [](const std::string& row) { return errorFrom([&] { read("{\"rows\": [" + row + "]}"); }); };
        QCOMPARE(fault(""), "a ramp needs at least one row");
        QCOMPARE(fault("{}"), "rows[0]: a row needs stops or paint");
        QCOMPARE(fault(R"({"stops": [{"position": 2, "color": "fff"}]})"),
                 "rows[0].stops[0].position: expected a number from 0 to 1");
        QVERIFY(fault(R"({"paint": ["ff88"]})").startsWith("rows[0].paint[0]: expected pixels"));
        QVERIFY(fault(R"({"paint": ["ff8800*4000000000"]})").contains("limit of 16384"));
        std::string rows = R"({"paint": ["ff8800"]})";
        for (int i = 0; i < 128; ++i) rows += R"(, {"paint": ["ff8800*16384"]})";
        QVERIFY(fault(rows).contains("painted pixels"));
    }
};

QTEST_APPLESS_MAIN(RampValueTest)
#include "RampValueTest.moc"
