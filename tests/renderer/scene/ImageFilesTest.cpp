#include <QBuffer>
#include <QTest>

#include <glm/glm.hpp>
#include "editor/io/Conversions.h"
#include "renderer/scene/ImageCodec.h"
#include "tests/renderer/scene/files/ImageFixtures.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"
#include "tests/support/Pictures.h"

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

Image imageOf(int width, std::vector<Color> pixels) {
    Image image(width, static_cast<int>(pixels.size()) / width);
    image.pixels = std::move(pixels);
    return image;
}

/// No two pixels are alike, and it fills no whole count of tiles, strips or blocks.
Image unevenPicture() {
    Image image(19, 17);
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x) image.at(x, y) = toColor({x / 19.F, y / 17.F, 0.2F, 1 - x / 30.F});
    return image;
}

QString refusalOf(const std::string& bytes) {
    return errorFrom([&] { decodeImage(bytes); });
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
        {"tga from the top", tgaHeader(2, 24, 2, 0x20) + "\0\0\xff\0\xff\0\xff\0\0\x80\x80\x80"s},
        {"tga from the right", tgaHeader(2, 24, 2, 0x10) + "\x80\x80\x80\xff\0\0\0\xff\0\0\0\xff"s},
        {"tga from the top right", tgaHeader(2, 24, 2, 0x30) + "\0\xff\0\0\0\xff\x80\x80\x80\xff\0\0"s},
        {"padded tga", tgaHeader(2, 32) + "\xff\0\0\0\x80\x80\x80\0\0\0\xff\0\0\xff\0\0"s},
        {"psd", "8BPS\0\1\0\0\0\0\0\0\0\3\0\0\0\2\0\0\0\2\0\x08\0\3"s + std::string(14, '\0') +
                    "\xff\0\0\x80\0\xff\0\x80\0\0\xff\x80"s},
        {"16-bit rle psd", psdFile(quadrants(1), {.depth = 16, .packed = true})},
        {"32-bit psd", psdFile(quadrants(1), {.depth = 32})},
        {"psb", psdFile(quadrants(1), {.packed = true, .large = true, .layers = 2})},
        {"webp", webpFile(quadrants(1))},
        {"tiff", tiffFile(quadrants(1))},
        {"kra", zipArchive({{"mimetype", "application/x-krita"}, {"mergedimage.png", savedByQt(image, "png")}})},
        {"dds", ddsFile(2, 2, {.bits = 24, .masks = {0xff0000, 0xff00, 0xff}, .mipmaps = 2},
                        "\0\0\xff\0\xff\0\xff\0\0\x80\x80\x80mip"s)},
        {"dx10 dds", ddsFile(2, 2, {.dxgi = 29}, "\xff\0\0\xff\0\xff\0\xff\0\0\xff\xff\x80\x80\x80\xff"s)},
        {"exr", exrFile(2, {{"R", {7, 0, -1, 0.216F}}, {"G", {0, 1, 0, 0.216F}}, {"B", {0, 0, 1, 0.216F}}})},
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

    void readsPsdModes() {
        const Image greys = imageOf(2, {{9, 9, 9}, {200, 200, 200}});
        QVERIFY(decodeImage(psdFile(greys, {.mode = 1, .channels = 1})) == greys);
        QVERIFY(decodeImage(psdFile(greys, {.mode = 1, .depth = 16, .packed = true, .channels = 1})) == greys);
        std::string palette(768, '\0');
        palette[9] = 1, palette[256 + 9] = 2, palette[512 + 200] = 3;
        QVERIFY(decodeImage(psdFile(greys, {.mode = 2, .channels = 1, .palette = palette})) ==
                imageOf(2, {{1, 2, 0}, {0, 0, 3}}));
        QVERIFY(decodeImage(psdFile(quadrants(150), {.packed = true})) == quadrants(150));
        const std::string deep = psdFile(Image(1, 1), {.mode = 1, .depth = 16, .channels = 1});
        QCOMPARE(decodeImage16(deep.substr(0, deep.size() - 2) + "\x12\x34").pixels[0].g, 0x1234);
    }

    void tellsAPsdsTransparencyFromASavedMask() {
        // A fifth of 255,0,100 over white.
        const Image onWhite(1, 1, {255, 204, 224, 51});
        for (const int depth : {8, 16}) {
            const auto read = [&](const Image& image, int layers) {
                return decodeImage(psdFile(image, {.depth = depth, .layers = layers, .channels = 5})).at(0, 0);
            };
            COMPARE_COLOR(read(onWhite, 0), {255, 204, 224, 255});
            COMPARE_COLOR(read(onWhite, 3), {255, 204, 224, 255});
            COMPARE_COLOR(read(onWhite, -3), {255, 0, 100, 51});
            COMPARE_COLOR(read(Image(1, 1, {230, 10, 100, 51}), -1), {230, 10, 100, 51});
        }
    }

    void readsTiffInEveryLayout() {
        for (const int bits : {8, 16, 32})
            for (int layout = 0; layout < 8; ++layout)
                QCOMPARE(decodeImage(tiffFile(unevenPicture(), {.bits = bits,
                                                                .tiled = (layout & 1) != 0,
                                                                .planar = (layout & 2) != 0,
                                                                .bigEndian = layout >= 4})),
                         unevenPicture());
        const auto read = [](const TiffFixture& form) {
            return decodeImage(tiffFile(Image(1, 1, {40, 20, 0, 51}), form)).at(0, 0);
        };
        COMPARE_COLOR(read({.extra = 0}), {40, 20, 0, 255});
        COMPARE_COLOR(read({.extra = 1}), {200, 100, 0, 51});
        COMPARE_COLOR(read({.photometric = 1}), {40, 40, 40, 51});
        COMPARE_COLOR(read({.photometric = 3}), {215, 215, 215, 255});
        QVERIFY(decodeImage(webpFile(unevenPicture())) == unevenPicture());
    }

    void readsExrAsLight() {
        // Light of 0.5 is sRGB 188, and EXR is premultiplied.
        constexpr int kPiz = 4, kDwaa = 8;
        for (const int compression : {0, kPiz, kDwaa})
            COMPARE_COLOR(
                decodeImage(exrFile(1, {{"R", {0.25F}}, {"G", {0.5F}}, {"B", {NAN}}, {"A", {0.5F}}}, compression))
                    .at(0, 0),
                {188, 255, 0, 128});
        for (const char* grey : {"Y", "R"})
            COMPARE_COLOR(decodeImage(exrFile(1, {{grey, {0.5F}}})).at(0, 0), {188, 188, 188});
        const std::string passes =
            exrFile(1, {{"View.AO.R", {0}}, {"View.Combined.R", {1}}, {"View.Combined.G", {0.5F}}});
        COMPARE_COLOR(decodeImage(passes).at(0, 0), {255, 188, 0});
    }

    void keepsAFloatingPointNormalMapsNumbers() {
        const std::string tilted = exrFile(3, {{"R", {0.8F, 0.2F, 0}}, {"G", {0.5F, 0.5F, 0}}, {"B", {0.9F, 0.9F, 0}}});
        COMPARE_COLOR(decodeImage(tilted).at(0, 0), {204, 128, 230});
        // One colour that happens to be of unit length is still light.
        COMPARE_COLOR(decodeImage(exrFile(1, {{"R", {0.8F}}, {"G", {0.5F}}, {"B", {0.9F}}})).at(0, 0), {231, 188, 243});
    }

    void readsDdsByCodeAndMask() {
        const auto read = [](const DdsFixture& form, const std::string& pixels) {
            return decodeImage(ddsFile(4, 1, form, pixels));
        };
        // Each of the four indices in turn, between red and blue, and then between blue and red.
        QVERIFY(read({"DXT1"}, "\0\xf8\x1f\0\xe4\0\0\0"s) ==
                imageOf(4, {{255, 0, 0}, {0, 0, 255}, {170, 0, 85}, {85, 0, 170}}));
        QVERIFY(read({"DXT1"}, "\x1f\0\0\xf8\xe4\0\0\0"s) ==
                imageOf(4, {{0, 0, 255}, {255, 0, 0}, {128, 0, 128}, {0, 0, 0, 0}}));
        const auto level = [](char value) { return value + std::string(7, '\0'); };
        COMPARE_COLOR(read({"DXT5"}, level(102) + level(6)).at(0, 0), {0, 0, 49, 102});
        COMPARE_COLOR(read({"DXT4"}, level(102) + level(6)).at(0, 0), {0, 0, 123, 102});
        COMPARE_COLOR(read({"ATI1"}, level(70)).at(0, 0), {70, 70, 70});
        // X is −0.6, so Z is 0.8.
        COMPARE_COLOR(read({"ATI2"}, level(51) + level(127)).at(0, 0), {51, 127, 230});
        COMPARE_COLOR(read({.bits = 16, .masks = {0xf00, 0xf0, 0xf, 0xf000}}, std::string(8, '\x3c')).at(0, 0),
                      {204, 51, 204, 51});
        COMPARE_COLOR(read({.dxgi = 61}, "AAAA").at(0, 0), {65, 65, 65});
    }

    void turnsPicturesUpright() {
        // How a picture of the rows "abc" and "def" is stored under each orientation.
        const std::array<std::string, 8> stored{"abcdef", "cbafed", "fedcba", "defabc",
                                                "adbecf", "cfbead", "fcebda", "daebfc"};
        const auto picture = [&](int orientation) {
            std::vector<Color> pixels;
            for (const char letter : stored[orientation - 1])
                pixels.push_back(toColor(glm::vec4(glm::vec3(letter - 'a') / 5.F, 1)));
            return imageOf(orientation < 5 ? 3 : 2, pixels);
        };
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const Image turned = picture(orientation);
            std::string png = encodePng(turned);
            const std::string exif = exifBlock(orientation);
            png.insert(33, bigEndianBytes(exif.size(), 4) + "eXIf" + exif + "crc?");
            for (const std::string& file :
                 {withExif(savedByQt(toQImage(turned), "jpg"), orientation), png, webpFile(turned, orientation),
                  tiffFile(turned, {.orientation = orientation})}) {
                QCOMPARE(decodeImage(file).width, 3);
                QCOMPARE(differingPixels(decodeImage(file), picture(1), 4), 0);
            }
        }
    }

    void namesWhatItCannotRead() {
        const Image dot(1, 1);
        const std::string jpeg = savedByQt(toQImage(dot), "jpg");
        const std::vector<std::pair<std::string, const char*>> cases{
            {"\xabKTX 20\xbb\r\n\x1a\n", "KTX2"},
            {"GIF89a", "a GIF"},
            {"\0\0\0 ftypavif"s, "AVIF"},
            {psdFile(dot, {.mode = 4, .channels = 4}), "CMYK PSD"},
            {psdFile(dot, {.mode = 9}), "Lab PSD"},
            {psdFile(dot, {.flattened = false, .layers = 1}), "Maximize Compatibility"},
            {tiffFile(dot, {.photometric = 5}), "CMYK TIFF"},
            {ddsFile(4, 4, {.dxgi = 95}, std::string(16, '\0')), "BC6H"},
            {ddsFile(4, 4, {"ETC1"}, std::string(8, '\0')), "ETC1"},
            {ddsFile(4, 4, {.code = "DXT1", .caps = 0xfe00}, std::string(48, '\0')), "cube map"},
            {exrFile(1, {{"Z", {1}}}), "no main RGB"},
            {zipArchive({{"maindoc.xml", ""}}), "no merged picture"},
            {"#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 1 +X 1\nabcd", "is not RGB"},
            {savedByQt(toQImage(dot), "bmp").replace(30, 1, "\1"), "compressed BMP"},
            {std::string(jpeg).replace(jpeg.find("\xff\xc0"), 2, "\xff\xc9"), "arithmetic"}};
        for (const auto& [bytes, kind] : cases) {
            const QString message = refusalOf(bytes);
            QVERIFY2(message.contains(kind) && message.contains("cannot be read; ") && !message.contains("damaged"),
                     qPrintable(kind + (": " + message)));
        }
        QVERIFY(refusalOf("version https://git-lfs.github.com/spec/v1\n").contains("git lfs pull"));
    }

    void measuresEveryFormat() {
        const ScratchFolder folder;
        for (const auto& [format, bytes] : quadrantFiles())
            QVERIFY2(storedImageSize(folder.write("picture", bytes)) == glm::i64vec2(2), format);
        QVERIFY(!storedImageSize(folder.write("picture", "hello")));
    }

    void refusesCutOffFiles() {
        auto files = quadrantFiles();
        files.emplace_back("jpeg", savedByQt(toQImage(quadrants(16)), "jpg"));
        files.emplace_back("hdr runs",
                           "#?RGBE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n\2\2\0\x08\x88\1\x88\1\x88\1\x88\1"s);
        // A file that lacks only padding or a trailer still has all its pixels.
        for (const auto& file : files) {
            for (std::size_t size = 0; size < file.second.size(); ++size) {
                Image read;
                const bool refused = !errorFrom([&] { read = decodeImage(file.second.substr(0, size)); }).isEmpty();
                QVERIFY2(refused || read == decodeImage(file.second),
                         qPrintable(QString("%1 cut at %2").arg(file.first).arg(size)));
            }
        }
    }

    void refusesPastTheLimitByTheHeaderAlone() {
        QVERIFY(errorFrom([] { decodeImage(tgaHeader(2, 24, 16385)); }).contains("the limit is 16384"));
        QVERIFY(errorFrom([] { decodeImage(tgaHeader(10, 24, 16384)); }).contains("cut off"));
        QCOMPARE(decodeImage(encodePng(Image(16384, 1))).width, 16384);
        std::string png = encodePng(Image16{1, 1, {{0, 0, 0, 0}}});
        QVERIFY(errorFrom([&] { decodeImage(png.replace(16, 8, "\0\1\0\0\0\1\0\0"s)); }).contains("65536 x 65536"));
        QVERIFY(refusalOf(png.replace(16, 8, "\0\0@\0\0\0@\0"s)).contains("cut off"));
        const Image wide(16385, 1);
        for (const std::string& file :
             {psdFile(wide), tiffFile(wide), ddsFile(16385, 1, {"DXT1"}, ""),
              exrFile(16385, {{"Y", std::vector<float>(16385)}}), zipArchive({{"mergedimage.png", encodePng(wide)}})})
            QVERIFY(refusalOf(file).contains("16385 x 1 pixels; the limit is 16384"));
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
