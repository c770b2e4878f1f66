#pragma once

#include <inkfrost/Image.h>

#include <array>
#include <map>

// Image files for the tests and the fuzzers' seeds. Libraries write those formats that they can.
namespace inkfrost::testing {

std::string littleEndianBytes(std::uint64_t number, int size);
std::string bigEndianBytes(std::uint64_t number, int size);

std::string tgaHeader(char type, char bits, int side = 2, char descriptor = 0);
std::string exifBlock(int orientation, bool bigEndian = false);
std::string withExif(std::string jpeg, int orientation);

struct PsdFixture {
    int mode = 3, depth = 8;
    bool packed = false, large = false, flattened = true;
    /// Negative if the first extra channel is the picture's transparency.
    int layers = 0;
    /// Channels after the colours hold the image's alpha.
    int channels = 3;
    std::string palette;
};
std::string psdFile(const Image& image, const PsdFixture& form = {});

struct DdsFixture {
    /// A four-letter code, or else a DXGI number, or else the bits and masks.
    std::string code;
    std::uint32_t dxgi = 0, bits = 0;
    std::array<std::uint32_t, 4> masks{};
    std::uint32_t mipmaps = 0, caps = 0;
};
std::string ddsFile(int width, int height, const DdsFixture& form, const std::string& pixels);

struct TiffFixture {
    /// 32 is floating-point light.
    int bits = 8;
    /// 1 is grey, 2 RGB, 3 a palette of greys backwards, and 5 CMYK.
    int photometric = 2;
    /// What the alpha sample is said to be: 0 a mask, 1 premultiplied, 2 straight.
    int extra = 2, orientation = 1;
    bool tiled = false, planar = false, bigEndian = false;
};
std::string tiffFile(const Image& image, const TiffFixture& form = {});

/// An orientation of 0 leaves out the EXIF chunk.
std::string webpFile(const Image& image, int orientation = 0);
/// Each channel's values, row by row. `compression` is OpenEXR's number.
std::string exrFile(int width, const std::map<std::string, std::vector<float>>& channels, int compression = 3);
/// Its entries are stored unpacked.
std::string zipArchive(const std::map<std::string, std::string>& entries);

} // namespace inkfrost::testing
