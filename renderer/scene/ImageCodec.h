#pragma once

#include <inkfrost/Image.h>

#include <glm/ext/vector_int2_sized.hpp>

namespace inkfrost {

inline constexpr int kMaxImageSide = 16384;

/// 16-bit RGBA with straight alpha, top row first.
struct Image16 {
    using Pixel = glm::vec<4, std::uint16_t>;
    int width = 0, height = 0;
    std::vector<Pixel> pixels;
    bool operator==(const Image16&) const = default;
};

/// These read the formats of `loadImage` from a file's bytes, and throw an Error that gives only the cause.
Image decodeImage(std::string_view bytes);
/// An 8-bit file's values are multiplied by 257.
Image16 decodeImage16(std::string_view bytes);
/// The bytes of a 16-bit RGBA PNG file.
std::string encodePng(const Image16& image);

struct PngChunk {
    /// Four letters.
    std::string_view type, bytes;
};
/// A square, top row first. An empty chunk is left out.
std::string encodeGreyPng(int side, const std::vector<std::uint8_t>& pixels, const PngChunk& extra);
/// Empty if the file has no such chunk before its pixels, or is no PNG.
std::string pngChunkBytes(std::string_view file, std::string_view type);

/// The same picture with no side longer than `maxSide`. Each pixel averages those it covers, weighted by alpha.
Image scaledDown(const Image& image, int maxSide);

/// Width and height as stored, from the file's first megabyte. Nothing if that does not tell them.
std::optional<glm::i64vec2> storedImageSize(const std::filesystem::path& file);
/// Of the files that `loadImage` reads: in lower case, with their dots.
std::vector<std::string> imageExtensions();

} // namespace inkfrost
