#include <QBuffer>
#include <QTest>

#include "editor/io/Conversions.h"
#include "renderer/scene/ImageCodec.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

using namespace std::string_literals;

/// Red and green above blue and grey, each `side` pixels square.
Image quadrants(int side) {
    const std::array<Color, 4> colors{{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {128, 128, 128}}};
    Image image(2 * side, 2 * side);
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x) image.at(x, y) = colors[y / side * 2 + x / side];
    return image;
}

std::string savedByQt(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data().toStdString();
}

std::string tgaHeader(char type, char bits, int side = 2) {
    const std::string size{static_cast<char>(side), static_cast<char>(side >> 8)};
    return "\0\0"s + type + std::string(9, '\0') + size + size + bits + '\0';
}

/// The same four pixels in each format. TGA stores blue first, and the bottom row first.
std::vector<std::pair<const char*, std::string>> quadrantFiles() {
    const QImage image = toQImage(quadrants(1));
    const QList<QRgb> palette{0xff808080, 0xff0000ff, 0xff00ff00, 0xffff0000};
    return {
        {"png", savedByQt(image, "png")},
        {"16-bit png", savedByQt(image.convertToFormat(QImage::Format_RGBA64), "png")},
        {"palette png", savedByQt(image.convertToFormat(QImage::Format_Indexed8, palette), "png")},
        {"bmp", savedByQt(image, "bmp")},
        {"tga", tgaHeader(2, 24) + "\xff\0\0\x80\x80\x80\0\0\xff\0\xff\0"s},
        {"rle tga", tgaHeader(10, 24) + "\x01\xff\0\0\x80\x80\x80\x80\0\0\xff\x80\0\xff\0"s},
        {"psd", "8BPS\0\1\0\0\0\0\0\0\0\3\0\0\0\2\0\0\0\2\0\x08\0\3"s + std::string(14, '\0') +
                    "\xff\0\0\x80\0\xff\0\x80\0\0\xff\x80"s},
        // 221 / 256 * 2^-2 is the linear light of sRGB 128.
        {"hdr",
         "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 2\n\x80\0\0\x81\0\x80\0\x81\0\0\x80\x81\xdd\xdd\xdd\x7e"s},
    };
}

} // namespace

class ImageFilesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void readsEveryFormatAlike() {
        for (const auto& [format, bytes] : quadrantFiles()) QVERIFY2(decodeImage(bytes) == quadrants(1), format);
    }

    void readsJpegAndGrey() {
        const Color blue = decodeImage(savedByQt(toQImage(quadrants(16)), "jpg")).at(4, 28);
        QVERIFY(blue.r < 4 && blue.g < 4 && blue.b > 251);
        QImage grey(3, 1, QImage::Format_Grayscale8);
        grey.fill(77);
        QVERIFY(decodeImage(savedByQt(grey, "png")) == Image(3, 1, {77, 77, 77}));
    }

    void readsTransparencyOfEveryKind() {
        QImage indexed(1, 1, QImage::Format_Indexed8);
        indexed.setColorTable({qRgba(1, 2, 3, 4)});
        indexed.fill(0);
        QVERIFY(decodeImage(savedByQt(indexed, "png")) == Image(1, 1, {1, 2, 3, 4}));
        QVERIFY(decodeImage(tgaHeader(3, 16, 1) + "\x09\x40") == Image(1, 1, {9, 9, 9, 0x40}));
        QVERIFY(decodeImage(tgaHeader(2, 32, 1) + "\3\2\1\4") == Image(1, 1, {1, 2, 3, 4}));
    }

    void readsHdrRuns() {
        const std::string start = "#?RGBE\nEXPOSURE=1\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n\2\2\0\x08"s;
        Image expected(8, 1, {255, 188, 0});
        expected.at(1, 0).b = 137;
        // Four times white's red is cut to white's; green is a half, and one pixel's blue a quarter.
        QVERIFY(decodeImage(start + "\x88\x80\x88\x10\2\0\x08\x86\0\x88\x83"s) == expected);
        QVERIFY(errorFrom([&] { decodeImage(start + "\x89\x80"); }).contains("damaged"));
    }

    void refusesCutOffFiles() {
        auto files = quadrantFiles();
        files.emplace_back("jpeg", savedByQt(toQImage(quadrants(16)), "jpg"));
        for (const auto& file : files)
            for (std::size_t size = 0; size + 4 < file.second.size(); ++size)
                QVERIFY2(!errorFrom([&] { decodeImage(file.second.substr(0, size)); }).isEmpty(),
                         qPrintable(QString("%1 cut at %2").arg(file.first).arg(size)));
    }

    void refusesPastTheLimitByTheHeaderAlone() {
        QVERIFY(errorFrom([] { decodeImage(tgaHeader(2, 24, 16385)); }).contains("the limit is 16384"));
        QVERIFY(errorFrom([] { decodeImage(tgaHeader(10, 24, 16384)); }).contains("cut off"));
        QCOMPARE(decodeImage(encodePng(Image(16384, 1))).width, 16384);
        std::string png = encodePng(Image16{1, 1, {{0, 0, 0, 0}}});
        QVERIFY(errorFrom([&] { decodeImage(png.replace(16, 8, "\0\1\0\0\0\1\0\0"s)); }).contains("65536 x 65536"));
        QVERIFY(errorFrom([&] { decodeImage(png.replace(16, 8, "\0\0@\0\0\0@\0"s)); }).contains("16-bit RGBA"));
        const ScratchFolder folder;
        resize_file(folder.write("vast.tga", tgaHeader(2, 32, 30000)), 3'600'000'018);
        QVERIFY(
            errorFrom([&] { loadImage(folder.path("vast.tga")); }).contains("vast.tga: the image is 30000 x 30000"));
    }

    void namesTheFileAtFault() {
        const ScratchFolder folder;
        QVERIFY(loadImage(folder.write("雪 a.PNG", encodePng(quadrants(1)))) == quadrants(1));
        QVERIFY(errorFrom([&] { loadImage(folder.write("notes.png", "hello")); }).contains("notes.png: it is not"));
        QVERIFY(errorFrom([&] { loadImage(folder.path("absent.png")); }).contains("absent.png: No such file"));
    }

    void writesPngThatQtReads() {
        Image image = quadrants(5);
        image.at(3, 7) = {10, 200, 30, 40};
        QVERIFY(fromQImage(QImage::fromData(QByteArray::fromStdString(encodePng(image)))) == image);

        const Image16 wide{1, 2, {{0x0102, 0xfffe, 0x8001, 0xffff}, {1, 2, 3, 0xffff}}};
        const std::string file = encodePng(wide);
        QCOMPARE(QImage::fromData(QByteArray::fromStdString(file)).pixelColor(0, 0).rgba64().green(), 0xfffe);
        QVERIFY(decodeImage16(file) == wide);
        QCOMPARE(decodeImage16(encodePng(quadrants(1))).pixels[3].r, 128 * 257);
    }

    void scalesDownWithoutHiddenColours() {
        QVERIFY(scaledDown(quadrants(6), 2) == quadrants(1));
        QVERIFY(scaledDown(quadrants(1), 8) == quadrants(1));
        Image image(2, 1, {200, 100, 0, 255});
        image.at(1, 0) = {0, 0, 255, 0};
        QVERIFY(scaledDown(image, 1) == Image(1, 1, {200, 100, 0, 128}));
        QCOMPARE(scaledDown(Image(1000, 2), 10).height, 1);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::ImageFilesTest)
#include "ImageFilesTest.moc"
