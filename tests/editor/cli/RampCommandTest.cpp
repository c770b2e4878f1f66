#include <QtTest>

#include "editor/cli/Commands.h"
#include "renderer/scene/ImageCodec.h"
#include "renderer/support/Files.h"
#include "tests/support/Paths.h"

using namespace inkfrost;

class RampCommandTest : public QObject {
    Q_OBJECT

    testing::ScratchFolder folder_;

    int convert(const char* from, const char* to, std::vector<std::string> words = {}) const {
        words.insert(words.begin(), {"inkfrost", "ramp", toUtf8(folder_.path(from)), "-o", toUtf8(folder_.path(to))});
        std::vector<char*> arguments(words.size());
        std::transform(words.begin(), words.end(), arguments.begin(), [](std::string& word) { return word.data(); });
        return runCommandLine(static_cast<int>(arguments.size()), arguments.data());
    }

private Q_SLOTS:
    void aPaletteSurvivesEveryFormat() {
        folder_.write("a.hex", "1a1c2c\n5d275d\nef7d57\nffcd75\n");
        const std::vector<const char*> chain{"a.hex", "b.ggr", "c.GPL", "d.inkramp", "e.png", "f.hex"};
        for (std::size_t i = 1; i < chain.size(); ++i) QCOMPARE(convert(chain[i - 1], chain[i]), 0);
        QCOMPARE(readFile(folder_.path("f.hex"), 100), "1a1c2c\n5d275d\nef7d57\nffcd75\n");
        const Image strip = loadImage(folder_.path("e.png"));
        QCOMPARE(strip.width, 256);
        QCOMPARE(toHex(strip.at(63, 0)) + toHex(strip.at(64, 0)), "#1a1c2c#5d275d");
    }

    void anImageKeepsItsSizeAndDepthUnlessTold() {
        Image16 image{3, 2};
        for (int i = 0; i < 6; ++i) image.pixels.emplace_back(i % 3 * 30001, 7, 0, 65535);
        folder_.write("deep.png", encodePng(image));
        QCOMPARE(convert("deep.png", "same.png"), 0);
        QCOMPARE(decodeImage16(readFile(folder_.path("same.png"), 1000)), image);
        QCOMPARE(convert("deep.png", "wide.png", {"--width", "9", "--height", "1", "--bits", "8", "--nearest"}), 0);
        const Image16 wide = decodeImage16(readFile(folder_.path("wide.png"), 1000));
        QCOMPARE(wide.pixels.size(), 9U);
        for (int x = 3; x < 6; ++x) QCOMPARE(wide.pixels[x].r, 117 * 257);
    }

    void faultsGiveTheirStatusAndWriteNothing() {
        folder_.write("a.gpl", "GIMP Palette\nName: Dusk\n1 2 3\n");
        QCOMPARE(convert("missing.ggr", "no.png"), 1);
        QCOMPARE(convert("a.gpl", "no.jpg"), 1);
        QCOMPARE(convert("a.gpl", "no.png", {"--pick", "2"}), 1);
        QCOMPARE(convert("a.gpl", "no.png", {"--width", "0"}), 2);
        QCOMPARE(convert("a.gpl", "no.png", {"--bits", "12"}), 2);
        QVERIFY(!std::filesystem::exists(folder_.path("no.png")));
        QCOMPARE(convert("a.gpl", "yes.png", {"--pick", "Dusk"}), 0);
    }
};

QTEST_APPLESS_MAIN(RampCommandTest)
#include "RampCommandTest.moc"
