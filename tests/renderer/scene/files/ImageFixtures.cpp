#include "tests/renderer/scene/files/ImageFixtures.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>
#include <tiffio.h>
#include <unistd.h>
#include <webp/encode.h>
#include <zip.h>

#include <algorithm>
#include <bit>

#include "renderer/support/Files.h"

namespace inkfrost::testing {
namespace {

using namespace std::string_literals;

/// The bytes that `write` puts in the file that it is given.
template <typename Write>
std::string writtenBy(Write write) {
    const auto file = std::filesystem::temp_directory_path() / ("inkfrost-fixture-" + std::to_string(getpid()));
    write(toUtf8(file).c_str());
    std::string bytes = readFile(file, kMegabyte);
    remove(file);
    return bytes;
}

/// A channel as 8 or 16 bits, or as the 32 bits of a float.
std::uint32_t sampleOf(Color color, int channel, int bits) {
    const std::uint8_t byte = std::array{color.r, color.g, color.b, color.a}[channel];
    if (bits < 32) return bits == 8 ? byte : byte * 257;
    return std::bit_cast<std::uint32_t>(channel == 3 ? byte / 255.F : srgbToLinear(byte / 255.F));
}

std::string packBits(const std::string& row) {
    std::string packed = "\x80"; // The code that means nothing.
    for (std::size_t at = 0; at < row.size();) {
        const std::size_t run = std::min({row.find_first_not_of(row[at], at), row.size(), at + 128}) - at;
        const std::string piece = row.substr(at, run > 1 ? 1 : 2);
        packed += static_cast<char>(run > 1 ? 257 - run : piece.size() - 1) + piece;
        at += run > 1 ? run : piece.size();
    }
    return packed;
}

} // namespace

std::string littleEndianBytes(std::uint64_t number, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> 8 * i);
    return bytes;
}

std::string bigEndianBytes(std::uint64_t number, int size) {
    const std::string bytes = littleEndianBytes(number, size);
    return {bytes.rbegin(), bytes.rend()};
}

std::string tgaHeader(char type, char bits, int side, char descriptor) {
    const std::string size = littleEndianBytes(side, 2);
    return "\0\0"s + type + std::string(9, '\0') + size + size + bits + descriptor;
}

std::string exifBlock(int orientation, bool bigEndian) {
    const auto number = bigEndian ? bigEndianBytes : littleEndianBytes;
    const auto entry = [&](int tag, int value) {
        return number(tag, 2) + number(3, 2) + number(1, 4) + number(value, 2) + number(0, 2);
    };
    return (bigEndian ? "MM" : "II") + number(42, 2) + number(8, 4) + number(2, 2) + entry(256, 7) +
           entry(274, orientation) + number(0, 4);
}

std::string withExif(std::string jpeg, int orientation) {
    const std::string block = "Exif\0\0"s + exifBlock(orientation, true);
    jpeg.insert(2, "\xff\xe1" + bigEndianBytes(block.size() + 2, 2) + block);
    return jpeg;
}

std::string psdFile(const Image& image, const PsdFixture& form) {
    const auto sized = [](const std::string& bytes, int size) { return bigEndianBytes(bytes.size(), size) + bytes; };
    const int lengthSize = form.large ? 8 : 4, colors = form.mode == 3 ? 3 : 1;
    const std::string resources =
        "8BIM\4\x21\2ab\0"s + sized("\0\0\0\1"s + static_cast<char>(form.flattened), 4) + '\0';
    std::string layers = sized(bigEndianBytes(form.layers, 2), lengthSize);
    if (form.depth > 8) layers = sized("", lengthSize) + sized("", 4) + "8BIMLr" + std::to_string(form.depth) + layers;
    std::string counts, rows;
    for (int channel = 0; channel < form.channels; ++channel) {
        for (int y = 0; y < image.height; ++y) {
            std::string row;
            for (int x = 0; x < image.width; ++x)
                row += bigEndianBytes(sampleOf(image.at(x, y), channel < colors ? channel : 3, form.depth),
                                      form.depth / 8);
            if (form.packed) row = packBits(row);
            if (form.packed) counts += bigEndianBytes(row.size(), lengthSize / 2);
            rows += row;
        }
    }
    return "8BPS" + bigEndianBytes(form.large ? 2 : 1, 2) + bigEndianBytes(form.channels, 8) +
           bigEndianBytes(image.height, 4) + bigEndianBytes(image.width, 4) + bigEndianBytes(form.depth, 2) +
           bigEndianBytes(form.mode, 2) + sized(form.palette, 4) + sized(resources, 4) + sized(layers, lengthSize) +
           bigEndianBytes(form.packed ? 1 : 0, 2) + counts + rows;
}

std::string ddsFile(int width, int height, const DdsFixture& form, const std::string& pixels) {
    const auto words = [](std::initializer_list<std::int64_t> numbers) {
        std::string bytes;
        for (const std::int64_t number : numbers) bytes += littleEndianBytes(number, 4);
        return bytes;
    };
    const std::string code = form.dxgi != 0 ? "DX10" : form.code;
    const auto [red, green, blue, alpha] = form.masks;
    const int kind = !code.empty() ? 0x4 : alpha != 0 ? 0x41 : 0x40;
    return "DDS " + words({124, form.mipmaps > 0 ? 0x21007 : 0x1007, height, width, 0, 0, form.mipmaps}) +
           std::string(44, '\0') + words({32, kind}) + (code.empty() ? words({0}) : code) +
           words({form.bits, red, green, blue, alpha, 0x1000, form.caps, 0, 0, 0}) +
           (form.dxgi != 0 ? words({form.dxgi, 3, 0, 1, 0}) : "") + pixels;
}

std::string tiffFile(const Image& image, const TiffFixture& form) {
    const std::vector<int> channels = form.photometric == 1   ? std::vector{0, 3}
                                      : form.photometric == 3 ? std::vector{0}
                                                              : std::vector{0, 1, 2, 3};
    const int samples = static_cast<int>(channels.size());
    const int width = form.tiled ? 16 : image.width, height = form.tiled ? 16 : 3;
    const auto piece = [&](int left, int top, int plane) {
        std::string bytes;
        for (int y = top; y < top + height && (form.tiled || y < image.height); ++y)
            for (int x = left; x < left + width; ++x)
                for (int sample = plane; sample < (form.planar ? plane + 1 : samples); ++sample)
                    bytes += littleEndianBytes(
                        sampleOf(image.at(x % image.width, y % image.height), channels[sample], form.bits),
                        form.bits / 8);
        return bytes;
    };
    return writtenBy([&](const char* path) {
        TIFF* tiff = TIFFOpen(path, form.bigEndian ? "wb" : "wl");
        for (const auto& [tag, value] : std::map<int, int>{{TIFFTAG_IMAGEWIDTH, image.width},
                                                           {TIFFTAG_IMAGELENGTH, image.height},
                                                           {TIFFTAG_BITSPERSAMPLE, form.bits},
                                                           {TIFFTAG_COMPRESSION, COMPRESSION_LZW},
                                                           {TIFFTAG_PHOTOMETRIC, form.photometric},
                                                           {TIFFTAG_ORIENTATION, form.orientation},
                                                           {TIFFTAG_SAMPLESPERPIXEL, samples},
                                                           {TIFFTAG_PLANARCONFIG, form.planar ? 2 : 1},
                                                           {TIFFTAG_SAMPLEFORMAT, form.bits == 32 ? 3 : 1}})
            TIFFSetField(tiff, tag, value);
        TIFFSetField(tiff, form.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, height);
        if (form.tiled) TIFFSetField(tiff, TIFFTAG_TILEWIDTH, width);
        const std::uint16_t extra = form.extra;
        if (form.photometric < 3) TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &extra);
        std::array<std::uint16_t, 256> greys{};
        for (int i = 0; i < 256; ++i) greys[i] = (255 - i) * 257;
        if (form.photometric == 3) TIFFSetField(tiff, TIFFTAG_COLORMAP, greys.data(), greys.data(), greys.data());
        for (int plane = 0, number = 0; plane < (form.planar ? samples : 1); ++plane) {
            for (int top = 0; top < image.height; top += height) {
                for (int left = 0; left < image.width; left += width) {
                    std::string bytes = piece(left, top, plane);
                    (form.tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(tiff, number++, bytes.data(),
                                                                                std::ssize(bytes));
                }
            }
        }
        TIFFClose(tiff);
    });
}

std::string webpFile(const Image& image, int orientation) {
    std::uint8_t* packed = nullptr;
    const std::size_t size =
        WebPEncodeLosslessRGBA(&image.pixels[0].r, image.width, image.height, 4 * image.width, &packed);
    std::string file(packed, packed + size);
    WebPFree(packed);
    if (orientation == 0) return file;
    const auto chunk = [](const char* name, const std::string& data) {
        return name + littleEndianBytes(data.size(), 4) + data;
    };
    const std::string features =
        littleEndianBytes(0x18, 4) + littleEndianBytes(image.width - 1, 3) + littleEndianBytes(image.height - 1, 3);
    return chunk("RIFF", "WEBP" + chunk("VP8X", features) + file.substr(12) + chunk("EXIF", exifBlock(orientation)));
}

std::string exrFile(int width, const std::map<std::string, std::vector<float>>& channels, int compression) {
    const int height = static_cast<int>(channels.begin()->second.size()) / width;
    // Neither the window's corner nor the order of the lines is the usual one.
    const Imath::Box2i window({5, -3}, {4 + width, height - 4});
    Imf::Header header(window, window, 1, {0, 0}, 1, Imf::DECREASING_Y, static_cast<Imf::Compression>(compression));
    Imf::FrameBuffer frame;
    for (const auto& [name, values] : channels) {
        header.channels().insert(name, Imf::Channel(Imf::FLOAT));
        frame.insert(name, Imf::Slice::Make(Imf::FLOAT, values.data(), window));
    }
    Imf::StdOSStream stream;
    {
        Imf::OutputFile file(stream, header);
        file.setFrameBuffer(frame);
        file.writePixels(height);
    }
    return stream.str();
}

std::string zipArchive(const std::map<std::string, std::string>& entries) {
    return writtenBy([&](const char* path) {
        void* archive = zipOpen(path, APPEND_STATUS_CREATE);
        for (const auto& [name, bytes] : entries) {
            zipOpenNewFileInZip(archive, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, 0, 0);
            zipWriteInFileInZip(archive, bytes.data(), bytes.size());
            zipCloseFileInZip(archive);
        }
        zipClose(archive, nullptr);
    });
}

} // namespace inkfrost::testing
