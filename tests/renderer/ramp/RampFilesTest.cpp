#include <QtTest>
#include <random>

#include "editor/io/Conversions.h"
#include "renderer/ramp/Formats.h"
#include "renderer/ramp/Operations.h"
#include "renderer/ramp/RampJson.h"
#include "renderer/scene/ImageCodec.h"
#include "tests/renderer/ramp/AdobeFiles.h"
#include "tests/renderer/ramp/RampChecks.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

class RampFilesTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    RampFile load(const char* name, std::string_view bytes) const { return loadRampFile(folder_.write(name, bytes)); }
    static QString colorsOf(const NamedRamp& palette) {
        return toQString(encodeRampFile(palette, "x.hex")).simplified();
    }

private Q_SLOTS:
    void tinyAndUprightImagesRunAlongTheLongSide() {
        for (const int count : {2, 3}) {
            const std::vector<Color> colors{rgb("c80000"), rgb("0000c8"), rgb("00c800")};
            Image lying(count, 1), upright(1, count);
            for (int i = 0; i < count; ++i) lying.pixels[i] = upright.pixels[count - 1 - i] = colors[i];
            RampRow row = load("a.PNG", encodePng(lying)).ramps[0].ramp.rows[0];
            QCOMPARE(load("b.png", encodePng(upright)).ramps[0].ramp, Ramp{{row}});
            QCOMPARE(hexAt(row, 1.F / count), "#640064");
            row.paint = std::make_shared<RampPaint>(RampPaint{row.paint->pixels, true});
            const Image bands = bake({{row}}, 60);
            for (int x = 0; x < 60; ++x) QCOMPARE(bands.at(x, 0), colors[x * count / 60]);
        }
    }

    void repeatedLinesAreOneRow() {
        Image image(20, 12, rgb("111111"));
        QCOMPARE(load("a.png", encodePng(image)).ramps[0].ramp.rows.size(), 1U);
        std::fill(image.pixels.begin() + 160, image.pixels.end(), rgb("222222"));
        const Ramp ramp = load("a.png", encodePng(image)).ramps[0].ramp;
        QCOMPARE(bake(ramp, 1).pixels, (std::vector{rgb("111111"), rgb("111111"), rgb("222222")}));
    }

    void anUntouchedImageExportsTheSamePixels() {
        std::mt19937 random(3);
        for (const int width : {7, 256, 1000, 16383}) {
            Image16 deep{width, 2};
            Image plain(width, 2);
            for (Color& pixel : plain.pixels) {
                deep.pixels.emplace_back(random(), random(), random(), random() % 5 == 0 ? 0 : random());
                pixel = toColor(glm::vec4(deep.pixels.back()) / 65535.F);
            }
            // By way of the JSON, as if the material had been saved and opened in between.
            const auto again = [&](const std::string& png, bool sixteenBit) {
                const Json saved = parseJson(formatJson(jsonOf(load("a.png", png).ramps[0].ramp)));
                return encodeRampFile({"", rampFromJson(JsonField(saved))}, "b.png", {.sixteenBit = sixteenBit});
            };
            QCOMPARE(decodeImage(again(encodePng(plain), false)), plain);
            QCOMPARE(decodeImage16(again(encodePng(deep), true)), deep);
        }
    }

    void pngsAreSampledAtTexelCentres() {
        const NamedRamp grey{"", {{{{{0, rgb("000000")}, {1, rgb("ffffff")}}}}}};
        const QImage plain = QImage::fromData(QByteArray::fromStdString(encodeRampFile(grey, "a.png")));
        QCOMPARE(plain.size(), QSize(256, 1));
        const QImage deep = QImage::fromData(QByteArray::fromStdString(encodeRampFile(grey, "a.png", {4, 0, true})));
        QCOMPARE(deep.pixelColor(0, 0).rgba64().red(), 8192);
        QCOMPARE(deep.pixelColor(3, 0).rgba64().red(), 57343);
    }

    void hexListsAsPeopleSaveThem() {
        for (const char* text : {"\xef\xbb\xbf#1A1C2C\r\n\r\n5d275d \r\n#EF7D57\r\n", "1a1c2c\r5d275d\ref7d57",
                                 "# Dusk\n0x1a1c2c, 0x5D275D; ef7d57 // warm", R"(["#1a1c2c","#5d275d","#ef7d57"])",
                                 ";paint.net Palette File\n;Colors: 3\nFF1a1c2c\nFF5d275d\nFFef7d57\n"})
            QCOMPARE(load("雪 a.HEX", text).ramps[0].ramp.rows[0],
                     bandsOf({rgb("1a1c2c"), rgb("5d275d"), rgb("ef7d57")}));
        QCOMPARE(load("雪 a.HEX", "#f80").ramps[0].name, "雪 a");
    }

    void gimpFilesAsPeopleSaveThem() {
        const NamedRamp palette =
            load("a.gpl", "\xef\xbb\xbfGIMP Palette\r\nName: Two\r\nColumns: 2\r\n#\r\n  1\t2  3 x y\r\n4 5 6")
                .ramps[0];
        QCOMPARE(palette.name, "Two");
        QCOMPARE(colorsOf(palette), "010203 040506");
        const auto flag =
            load("a.ggr", "GIMP Gradient\r\n2\r\n0 .25 .5 1 0 0 1 1 0 0 1 0 0\r\n.5 .75 1 0 0 1 1 0 0 1 1 0 0")
                .ramps[0];
        QCOMPARE(stopsText(flag.ramp.rows[0].stops), "0:#ff0000/constant 0.5:#0000ff/constant");
    }

    void palettesHoldBandsOrSamples() {
        const NamedRamp hard{"", {{{{{0, rgb("111")}, {0.4F, rgb("111")}, {0.4F, rgb("222")}, {1, rgb("222")}}}}}};
        QCOMPARE(colorsOf(hard), "111111 222222");
        QCOMPARE(colorsOf(load("a.png", encodeRampFile(hard, "a.png")).ramps[0]), "111111 222222");
        const NamedRamp fade{"two\nlines", {{{{{0, rgb("000000")}, {1, rgb("c8c8c8")}}}}}};
        QCOMPARE(encodeRampFile(fade, "a.gpl", {2}),
                 "GIMP Palette\nName: two lines\n#\n 50  50  50\t323232\n150 150 150\t969696\n");
    }

    void readsPhotoshopGradients() {
        const RampFile file = load("a.grd", sampleGrd());
        QCOMPARE(file.ramps.size(), 2U);
        QCOMPARE(file.ramps[0].name, "Dusk");
        QCOMPARE(file.ramps[0].ramp.rows[0],
                 (RampRow{{{0, rgb("f00"), Interpolation::Linear, 0.25F}, {1, rgb("00f")}}}));
        QCOMPARE(hexAt(file.ramps[1].ramp.rows[0], 0.1F), "#ffffff33");
        QCOMPARE(hexAt(file.ramps[1].ramp.rows[0], 0.9F), "#ffffff");
        QVERIFY(toQString(file.notes.at(0)).contains("\"Static\" was left out: it is a noise gradient"));
        QCOMPARE(stopsText(load("a.grd", sampleOldGrd()).ramps[0].ramp.rows[0].stops),
                 "0:#00ff00/linear 0.5:#000000/linear");
    }

    void readsAdobeSwatches() {
        for (const int version : {1, 2}) {
            const RampFile file = load("a.aco", sampleAco(version));
            QCOMPARE(colorsOf(file.ramps[0]), "ff8000 00ff00 00ffff 777777 bfbfbf");
            QCOMPARE(file.notes.size(), 1U);
        }
        const RampFile file = load("a.ase", sampleAse());
        QCOMPARE(colorsOf(file.ramps.at(0)), "ff8000 ffff00 ff0000 333333");
        QCOMPARE(colorsOf(file.ramps.at(1)), "ff8000 ffff00");
        QCOMPARE(file.ramps[1].name, "Warm 雪");
    }

    void ourOwnFormatKeepsEverything() {
        const NamedRamp ramp{"a \"b\"", {{randomRow(1), randomRow(2)}, true}};
        const NamedRamp back = load("a.inkramp", encodeRampFile(ramp, "a.inkramp")).ramps[0];
        QCOMPARE(back.name, ramp.name);
        QCOMPARE(back.ramp, ramp.ramp);
    }

    void everyCutOfABinaryFileIsRefused() {
        for (const auto& [parse, bytes] : {std::pair{&parsePhotoshopGradients, sampleGrd()},
                                           {&parsePhotoshopGradients, sampleOldGrd()},
                                           {&parsePhotoshopSwatches, sampleAco(2)},
                                           {&parseSwatchExchange, sampleAse()}})
            for (std::size_t size = 0; size < bytes.size(); ++size)
                QVERIFY_THROWS_EXCEPTION(Error, parse(std::string_view(bytes).substr(0, size)));
    }

    void faultsNameTheFileAndTheCause() {
        std::string many;
        for (int i = 0; i < 8193; ++i) many += "#fff ";
        const std::vector<std::tuple<const char*, std::string, const char*>> cases{
            {"a.kpl", "PK", "cannot be read from this kind of file"},
            {"a.hex", " \n", "empty"},
            {"a.hex", "\xff\xfe#", "UTF-16"},
            {"a.hex", "ff0000\n\n255 128 100", "line 3: \"255\" is not a hex colour"},
            {"a.hex", many, "limit of 8192 colours"},
            {"a.gpl", "JASC-PAL", "does not start with"},
            {"a.gpl", "GIMP Palette\n#", "no colours"},
            {"a.gpl", "GIMP Palette\n1 2 300", "line 2: expected red, green and blue"},
            {"a.ggr", "GIMP Gradient\n2\n0 .2 .5 0 0 0 1 1 1 1 1 0 0", "cut off after 1 of its 2"},
            {"a.ggr", "GIMP Gradient\n1\n0 0,5 1 0 0 0 1 1 1 1 1 0 0", "a point for decimals"},
            {"a.ggr", "GIMP Gradient\n1\n0 .5 1 0 0 0 1 1 1 1 1 9 0", "blend type 9"},
            {"a.grd", "8BGR\1\1", "version 257"},
            {"a.ase", "GIF89a", "not an Adobe swatch exchange"},
            {"a.inkramp", R"({"format": "inkfrost-ramp", "version": 2})", "version 2"}};
        for (const auto& each : cases) {
            const QString message = errorFrom([&] { load(std::get<0>(each), std::get<1>(each)); });
            QVERIFY2(message.contains(std::get<0>(each)) && message.contains(std::get<2>(each)), qPrintable(message));
        }
        QVERIFY(errorFrom([] {
                    encodeRampFile({"", {{randomRow(1)}}}, "a.jpg");
                }).contains("a.jpg: ramps cannot be written"));
    }
};

QTEST_GUILESS_MAIN(RampFilesTest)
#include "RampFilesTest.moc"
