#include <algorithm>
#include <numeric>

#include "renderer/ramp/Formats.h"
#include "renderer/ramp/Sampling.h"
#include "renderer/scene/ImageCodec.h"

namespace inkfrost {
namespace {

constexpr int kMaxStripPixels = 1 << 24;

/// An image seen along its ramp. An upright one has its lit end at the top, and its first row at the left.
struct StripView {
    const Image16& image;
    bool upright;

    int length() const { return upright ? image.height : image.width; }
    int thickness() const { return upright ? image.width : image.height; }
    glm::u16vec4 at(int along, int across) const {
        const std::size_t y = upright ? image.height - 1 - along : across;
        return image.pixels[y * image.width + (upright ? across : along)];
    }

    /// How many lines each row takes: a strip is often drawn thick only so that it can be seen.
    int linesPerRow() const {
        int lines = thickness();
        for (int across = 1; across < thickness() && lines > 1; ++across)
            for (int along = 0; along < length(); ++along)
                if (at(along, across) != at(along, across - 1)) {
                    lines = std::gcd(lines, across);
                    break;
                }
        return lines;
    }
};

bool isUprightStrip(const Image16& image) {
    if (image.width != image.height) return image.height > image.width;
    return StripView{image, true}.linesPerRow() == image.width && StripView{image, false}.linesPerRow() < image.height;
}

} // namespace

RampFile parseImageStrip(std::string_view bytes) {
    const Image16 image = decodeImage16(bytes);
    const StripView strip{image, isUprightStrip(image)};
    const int found = strip.thickness() / strip.linesPerRow();
    // Half of the room for paint is left for painting on it.
    const int kept = std::min({found, kMaxRampRows, static_cast<int>(kMaxPaintPixels / 2) / strip.length()});

    RampFile file{{{}}};
    for (int row = 0; row < kept; ++row) {
        auto paint = std::make_shared<RampPaint>();
        const int across = (2 * row + 1) * strip.thickness() / (2 * kept);
        for (int along = 0; along < strip.length(); ++along) {
            paint->pixels.push_back(strip.at(along, across));
            file.sixteenBit |= glm::ivec4(paint->pixels.back()) % 257 != glm::ivec4(0);
        }
        file.ramps[0].ramp.rows.push_back({.paint = std::move(paint)});
    }
    if (kept < found)
        file.notes.push_back("a ramp has room for only " + std::to_string(kept) + " of its " + std::to_string(found) +
                             " rows, which were picked evenly");
    else if (strip.length() * strip.thickness() <= kMaxStripPixels)
        file.thickness = strip.thickness();
    return file;
}

std::string encodePngStrip(const Ramp& ramp, const RampWriting& options) {
    const int width = options.width, height = options.height > 0 ? options.height : bake(ramp, 1).height;
    if (height > kMaxImageSide || width * height > kMaxStripPixels)
        throw Error("it would be larger than the limit of " + std::to_string(kMaxStripPixels) + " pixels");
    Image16 deep{width, height};
    Image plain(width, 0);
    plain.height = height;
    for (int y = 0; y < height; ++y) {
        const float v = ramp.blendRows && height > 1 ? static_cast<float>(y) / static_cast<float>(height - 1)
                                                     : texelCentre(y, height);
        for (int x = 0; x < width; ++x) {
            const glm::vec4 color = evaluate(ramp, texelCentre(x, width), v);
            if (options.sixteenBit)
                deep.pixels.push_back(toPaintPixel(color));
            else
                plain.pixels.push_back(toColor(color));
        }
    }
    return options.sixteenBit ? encodePng(deep) : encodePng(plain);
}

} // namespace inkfrost
