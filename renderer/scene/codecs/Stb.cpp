// JPEG, BMP, TGA and Radiance HDR, which stb_image reads.
#include <climits>
#include <glm/vec3.hpp>
#include <memory>

#include "renderer/scene/codecs/ByteStream.h"
#include "renderer/scene/codecs/Decoders.h"
#include "renderer/support/ByteReader.h"

// Static, so that a host's own copy of stb_image does not clash with ours.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_ONLY_HDR
// It declares functions for the formats that are left out.
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

namespace inkfrost {
namespace {

/// Feeds stb, which makes up a cut-off file's missing pixels, and notices when it wants more than there is.
struct StbStream : ByteStream {
    /// stb's first read is into the buffer that it reads ahead to.
    const char* lookAhead = nullptr;

    static int feed(void* user, char* to, int size) {
        auto& stream = *static_cast<StbStream*>(user);
        if (stream.lookAhead == nullptr) stream.lookAhead = to;
        if (to != stream.lookAhead) return static_cast<int>(stream.read(to, size));
        // Past the end stb would supply zeros, on which its HDR reader never finishes.
        *to = 1;
        const std::size_t count = std::clamp<std::size_t>(stream.left(), 1, size);
        stream.read(to, count);
        return static_cast<int>(count);
    }
    static void skip(void* user, int size) { static_cast<StbStream*>(user)->seek(size, SEEK_CUR); }
    static int atEnd(void* user) { return static_cast<StbStream*>(user)->left() == 0 ? 1 : 0; }
};

constexpr stbi_io_callbacks kStbCallbacks{StbStream::feed, StbStream::skip, StbStream::atEnd};

/// Nothing if stb does not know the header.
std::optional<glm::i64vec2> sizeByStb(std::string_view bytes) {
    int width = 0, height = 0, channels = 0;
    const int size = static_cast<int>(std::min(bytes.size(), kMaxImageFileSize));
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), size, &width, &height, &channels) == 0)
        return std::nullopt;
    // A BMP stored top row first has a negative height.
    return glm::i64vec2(width, std::abs(std::int64_t{height}));
}

/// Returns whether the pixels are wanted.
bool openWithStb(std::string_view bytes, Canvas& canvas) {
    const auto size = sizeByStb(bytes);
    if (!size) throw Error("the image is cut off or damaged in its header");
    if (!canvas.setSize(size->x, size->y)) return false;
    // None of these formats packs a thousand pixels into a byte.
    if (static_cast<std::size_t>(size->x * size->y) / 1024 > bytes.size()) refuseCutOffImage();
    return true;
}

template <typename Channel>
auto loadWithStb(Channel* (*load)(const stbi_io_callbacks*, void*, int*, int*, int*, int), std::string_view bytes,
                 const Canvas& canvas, int& channels) {
    StbStream stream{{bytes}};
    int width = 0, height = 0;
    std::unique_ptr<Channel[], void (*)(void*)> samples(load(&kStbCallbacks, &stream, &width, &height, &channels, 0),
                                                        stbi_image_free);
    if (stream.ranOut) refuseCutOffImage();
    if (!samples) refuseDamagedImage(stbi_failure_reason() != nullptr ? stbi_failure_reason() : "no detail");
    if (width != canvas.width() || height != canvas.height()) refuseDamagedImage("it states two sizes");
    return samples;
}

/// No pixels, if they are not wanted.
std::span<Color> decodeWithStb(std::string_view bytes, Canvas& canvas) {
    if (!openWithStb(bytes, canvas)) return {};
    int channels = 0;
    const auto samples = loadWithStb(stbi_load_from_callbacks, bytes, canvas, channels);
    const int step = channels < 3 ? 0 : 1;
    const stbi_uc* from = samples.get();
    const std::span<Color> pixels = canvas.eightBits().pixels;
    for (Color& pixel : pixels) {
        pixel = {from[0], from[step], from[2 * step], channels % 2 == 0 ? from[channels - 1] : stbi_uc{255}};
        from += channels;
    }
    return pixels;
}

} // namespace

void decodeJpeg(std::string_view bytes, Canvas& canvas) {
    constexpr int kFill = 0xff, kExif = 0xe1, kScan = 0xda, kBaseline = 0xc0, kProgressive = 0xc2, kLossless = 0xc3;
    constexpr int kFirstArithmetic = 0xc9, kLastArithmetic = 0xcf;
    for (ByteReader reader(bytes.substr(2)); reader.u8() == kFill;) {
        int marker = reader.u8();
        while (marker == kFill) marker = reader.u8();
        if (marker == kScan) break;
        const std::string_view segment = reader.bytes(reader.u16() - std::size_t{2});
        if (marker == kExif && segment.starts_with("Exif")) canvas.setOrientation(exifOrientation(segment));
        if (marker == kLossless) refuseImageKind("a lossless JPEG");
        if (marker >= kFirstArithmetic && marker <= kLastArithmetic) refuseImageKind("a JPEG with arithmetic coding");
        if (marker >= kBaseline && marker <= kProgressive && segment.starts_with(12)) refuseImageKind("a 12-bit JPEG");
    }
    decodeWithStb(bytes, canvas);
}

void decodeBmp(std::string_view bytes, Canvas& canvas) {
    constexpr std::uint32_t kWindowsHeaderSize = 40, kUncompressed = 0, kBitFields = 3;
    ByteReader header(bytes, std::endian::little);
    header.bytes(14);
    if (header.u32() >= kWindowsHeaderSize) {
        header.bytes(12);
        const std::uint32_t compression = header.u32();
        if (compression != kUncompressed && compression != kBitFields) refuseImageKind("a compressed BMP");
    }
    decodeWithStb(bytes, canvas);
}

void decodeTga(std::string_view bytes, Canvas& canvas) {
    constexpr std::size_t kDescriptorAt = 17;
    constexpr int kAlphaBits = 0x0f, kRightToLeft = 0x10, kMirrored = 2;
    if (bytes.size() <= kDescriptorAt || !sizeByStb(bytes))
        throw Error("it is not a PNG, JPEG, WebP, TIFF, TGA, BMP, PSD, Krita, DDS, EXR or HDR image");
    const std::span<Color> pixels = decodeWithStb(bytes, canvas);
    // stb heeds only the origin's other bit, top or bottom.
    if ((bytes[kDescriptorAt] & kRightToLeft) != 0) canvas.setOrientation(kMirrored);
    // Many writers state no alpha bits and still mean their fourth byte, so only one that is all zeros is padding.
    if ((bytes[kDescriptorAt] & kAlphaBits) == 0 && std::ranges::all_of(pixels, [](Color c) { return c.a == 0; }))
        for (Color& pixel : pixels) pixel.a = 255;
}

void decodeRadiance(std::string_view bytes, Canvas& canvas) {
    const std::size_t sizeLine = bytes.find("\n\n");
    if (!sizeByStb(bytes) && sizeLine != bytes.npos && bytes.find('\n', sizeLine + 2) != bytes.npos)
        refuseImageKind("an HDR image that is turned, or is not RGB", "save it as an EXR");
    if (!openWithStb(bytes, canvas)) return;
    // stb counts a picture's bytes in an int.
    if (sizeof(glm::vec3) * canvas.width() * canvas.height() > INT_MAX)
        throw Error("the image is past the limit for HDR files, of 178 million pixels; save it as an EXR");
    int channels = 0;
    const auto light = loadWithStb(stbi_loadf_from_callbacks, bytes, canvas, channels);
    canvas.paint({.linear = true}, [&](int y, std::span<glm::vec4> row) {
        const float* from = &light[y * row.size() * channels];
        for (glm::vec4& pixel : row) {
            pixel = {from[0], from[1], from[2], 1};
            from += channels;
        }
    });
}

} // namespace inkfrost
