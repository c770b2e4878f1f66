#pragma once

#include <inkfrost/Basics.h>

#include <filesystem>

namespace inkfrost {

/// 8-bit RGBA with straight alpha, top row first.
struct Image {
    int width = 0, height = 0;
    std::vector<Color> pixels;

    Image() = default;
    Image(int columns, int rows, Color fill = {})
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}
    Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Color& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    bool operator==(const Image&) const = default;
};

/// Reads the formats that docs/models.md lists. Throws Error.
Image loadImage(const std::filesystem::path& file);
/// The bytes of an 8-bit RGBA PNG file.
std::string encodePng(const Image& image);

} // namespace inkfrost
