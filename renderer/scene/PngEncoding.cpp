#include <zlib.h>

#include <cstring>

#include "renderer/scene/ImageCodec.h"

namespace inkfrost {
namespace {

std::string bigEndian(std::uint32_t number) {
    std::string bytes;
    for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
    return bytes;
}

void appendPngChunk(std::string& file, std::string_view type, std::string_view data) {
    file += bigEndian(data.size());
    const std::size_t start = file.size();
    file.append(type).append(data);
    file += bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(&file[start]), file.size() - start));
}

/// `samples` are RGBA, with the high byte first if `depth` is 16.
std::string pngFile(int width, int height, int depth, const std::uint8_t* samples) {
    if (width < 1 || height < 1) throw Error("an image with no pixels cannot be written");
    // Each row as its difference from the one above, lightly deflated, is quick and suits flat toon colours.
    constexpr std::uint8_t kFilterUp = 2;
    constexpr int kDeflateLevel = 3;
    const std::size_t rowSize = static_cast<std::size_t>(width) * depth / 2;
    std::vector<std::uint8_t> filtered((rowSize + 1) * height, kFilterUp);
    std::memcpy(&filtered[1], samples, rowSize);
    for (int y = 1; y < height; ++y) {
        const std::uint8_t *row = samples + y * rowSize, *above = row - rowSize;
        std::uint8_t* out = &filtered[y * (rowSize + 1) + 1];
        for (std::size_t i = 0; i < rowSize; ++i) out[i] = row[i] - above[i];
    }
    uLongf packedSize = compressBound(filtered.size());
    std::string packed(packedSize, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &packedSize, filtered.data(), filtered.size(),
                  kDeflateLevel) != Z_OK)
        throw std::bad_alloc();
    packed.resize(packedSize);

    constexpr char kRgba = 6;
    std::string file = "\x89PNG\r\n\x1a\n";
    appendPngChunk(file, "IHDR",
                   bigEndian(width) + bigEndian(height) + std::string{static_cast<char>(depth), kRgba, 0, 0, 0});
    appendPngChunk(file, "IDAT", packed);
    appendPngChunk(file, "IEND", "");
    return file;
}

} // namespace

std::string encodePng(const Image& image) {
    return pngFile(image.width, image.height, 8, reinterpret_cast<const std::uint8_t*>(image.pixels.data()));
}

std::string encodePng(const Image16& image) {
    std::vector<std::uint8_t> samples;
    samples.reserve(image.pixels.size() * 8);
    for (const Image16::Pixel pixel : image.pixels) {
        for (int channel = 0; channel < 4; ++channel) {
            samples.push_back(pixel[channel] >> 8);
            samples.push_back(pixel[channel] & 0xff);
        }
    }
    return pngFile(image.width, image.height, 16, samples.data());
}

} // namespace inkfrost
