#include <spng.h>

#include <algorithm>
#include <memory>

#include "renderer/scene/codecs/Decoders.h"

namespace inkfrost {
namespace {

auto pngContext(int flags) {
    std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(flags), spng_ctx_free);
    if (!context) throw std::bad_alloc();
    return context;
}

void checkPngRead(int status) {
    if (status == SPNG_EMEM) throw std::bad_alloc();
    if (status == SPNG_IO_EOF) refuseCutOffImage();
    if (status != 0) refuseDamagedImage(spng_strerror(status));
}

std::string pngFile(spng_ihdr header, std::span<const std::byte> bytes, const PngChunk& extra = {}) {
    if (bytes.empty()) throw Error("an image with no pixels cannot be written");
    const auto context = pngContext(SPNG_CTX_ENCODER);
    spng_set_ihdr(context.get(), &header);
    spng_unknown_chunk chunk{
        .length = extra.bytes.size(), .data = const_cast<char*>(extra.bytes.data()), .location = SPNG_AFTER_IHDR};
    std::ranges::copy(extra.type, std::begin(chunk.type));
    if (!extra.bytes.empty()) spng_set_unknown_chunks(context.get(), &chunk, 1);
    spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1);
    // Each row as its difference from the one above, lightly deflated, is quick and suits flat toon colours.
    spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
    spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, 3);
    int status = spng_encode_image(context.get(), bytes.data(), bytes.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    std::size_t size = 0;
    const std::unique_ptr<void, void (*)(void*)> file(
        status == 0 ? spng_get_png_buffer(context.get(), &size, &status) : nullptr, std::free);
    if (!file) throw Error(std::string("the PNG cannot be written: ") + spng_strerror(status));
    return {static_cast<const char*>(file.get()), size};
}

template <typename Picture>
std::string colorPngFile(const Picture& picture) {
    return pngFile({.width = static_cast<std::uint32_t>(picture.width),
                    .height = static_cast<std::uint32_t>(picture.height),
                    .bit_depth = 2 * sizeof picture.pixels[0],
                    .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA},
                   std::as_bytes(std::span(picture.pixels)));
}

} // namespace

std::string encodeGreyPng(int side, const std::vector<std::uint8_t>& pixels, const PngChunk& extra) {
    const auto size = static_cast<std::uint32_t>(side);
    return pngFile({.width = size, .height = size, .bit_depth = 8, .color_type = SPNG_COLOR_TYPE_GRAYSCALE},
                   std::as_bytes(std::span(pixels)), extra);
}

std::string pngChunkBytes(std::string_view file, std::string_view type) {
    const auto context = pngContext(0);
    spng_set_option(context.get(), SPNG_KEEP_UNKNOWN_CHUNKS, 1);
    spng_set_png_buffer(context.get(), file.data(), file.size());
    std::uint32_t count = 0;
    spng_get_unknown_chunks(context.get(), nullptr, &count);
    std::vector<spng_unknown_chunk> chunks(count);
    if (count == 0 || spng_get_unknown_chunks(context.get(), chunks.data(), &count) != 0) return {};
    for (const spng_unknown_chunk& chunk : chunks)
        if (chunk.length > 0 && std::ranges::equal(chunk.type, type))
            return {static_cast<const char*>(chunk.data), chunk.length};
    return {};
}

void decodePng(std::string_view bytes, Canvas& canvas) {
    if (bytes.find("CgBI") == 12) refuseImageKind("a PNG that Xcode has packed for iOS", "use the original");
    // Some tools write wrong checksums, and paint programs open their files all the same.
    const auto context = pngContext(SPNG_CTX_IGNORE_ADLER32);
    spng_set_crc_action(context.get(), SPNG_CRC_USE, SPNG_CRC_USE);
    spng_set_png_buffer(context.get(), bytes.data(), bytes.size());
    spng_ihdr header{};
    checkPngRead(spng_get_ihdr(context.get(), &header));
    if (!canvas.setSize(header.width, header.height)) return;
    constexpr std::size_t kMostPixelsInAByte = 8 * 1032;
    if (std::size_t{header.width} * header.height / kMostPixelsInAByte > bytes.size()) refuseCutOffImage();

    const bool wide = header.bit_depth == 16 && canvas.wantsSixteenBits();
    const std::span<std::byte> pixels = wide ? std::as_writable_bytes(std::span(canvas.sixteenBits().pixels))
                                             : std::as_writable_bytes(std::span(canvas.eightBits().pixels));
    checkPngRead(spng_decode_image(context.get(), pixels.data(), pixels.size(), wide ? SPNG_FMT_RGBA16 : SPNG_FMT_RGBA8,
                                   SPNG_DECODE_TRNS));
    // What follows the pixels may hold their orientation.
    spng_decode_chunks(context.get());
    if (spng_exif exif{}; spng_get_exif(context.get(), &exif) == 0)
        canvas.setOrientation(exifOrientation({exif.data, exif.length}));
}

std::string encodePng(const Image& image) {
    return colorPngFile(image);
}

std::string encodePng(const Image16& image) {
    return colorPngFile(image);
}

} // namespace inkfrost
