#include "renderer/scene/codecs/Canvas.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace inkfrost {
namespace {

constexpr glm::vec4 kOpaqueBlack(0, 0, 0, 1);

/// NaN becomes 0.
float inUnitRange(float value) {
    return value > 0 ? std::min(value, 1.F) : 0;
}

/// `linearToSrgb` to within a 16-bit step, and far quicker.
float srgbByTable(float light) {
    constexpr int kSteps = 16384;
    static const std::vector<float> table = [] {
        std::vector<float> values(kSteps + 2);
        for (std::size_t i = 0; i < values.size(); ++i) values[i] = linearToSrgb(static_cast<float>(i) / kSteps);
        return values;
    }();
    const float place = light * kSteps;
    const int below = static_cast<int>(place);
    return glm::mix(table[below], table[below + 1], place - below);
}

/// Nearly all of a tangent-space normal map's pixels are directions of unit length, and on average they face out.
bool holdsNormalMap(glm::ivec2 size, const Canvas::RowReader& readRow) {
    const int rows = std::min(size.y, 16);
    std::vector<glm::vec4> row(size.x, kOpaqueBlack);
    glm::vec3 sum(0);
    int directions = 0, used = 0;
    for (int i = 0; i < rows; ++i) {
        readRow((2 * i + 1) * size.y / (2 * rows), row);
        for (const glm::vec3 pixel : row) {
            // Bakers leave black between the UV islands.
            if (pixel == glm::vec3(0)) continue;
            ++used;
            const glm::vec3 direction = 2.F * pixel - 1.F;
            if (!(std::abs(glm::length(direction) - 1) < 0.1F)) continue;
            ++directions;
            sum += direction;
        }
    }
    return directions > 0.9F * used && glm::length(glm::vec2(sum)) < 0.2F * sum.z;
}

template <typename Picture>
Picture turnedUpright(Picture stored, int orientation) {
    if (orientation < 2 || orientation > 8) return stored;
    const bool transposed = orientation >= 5;
    const bool fromRight = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Picture upright = stored;
    if (transposed) std::swap(upright.width, upright.height);
    auto from = stored.pixels.begin();
    for (int row = 0; row < stored.height; ++row) {
        for (int column = 0; column < stored.width; ++column) {
            const std::size_t x = fromRight ? stored.width - 1 - column : column;
            const std::size_t y = fromBottom ? stored.height - 1 - row : row;
            upright.pixels[transposed ? x * upright.width + y : y * upright.width + x] = *from++;
        }
    }
    return upright;
}

} // namespace

void checkImageSize(glm::i64vec2 size) {
    if (size.x > kMaxImageSide || size.y > kMaxImageSide)
        throw Error("the image is " + std::to_string(size.x) + " x " + std::to_string(size.y) +
                    " pixels; the limit is " + std::to_string(kMaxImageSide) + " a side");
    if (size.x < 1 || size.y < 1) throw Error("the image has no pixels");
}

bool Canvas::setSize(std::int64_t width, std::int64_t height) {
    size_ = {width, height};
    if (wanted_ == Wanted::SizeOnly) return false;
    checkImageSize(size_);
    return true;
}

Image& Canvas::eightBits() {
    return narrow_ = Image(width(), height());
}

Image16& Canvas::sixteenBits() {
    return wide_ = {width(), height(), std::vector<Image16::Pixel>(size_.x * size_.y)};
}

void Canvas::paint(const SampleMeaning& meaning, const RowReader& readRow) {
    const bool isLight = meaning.linear && (meaning.grey || !holdsNormalMap(size_, readRow));
    Image16::Pixel* wide = wantsSixteenBits() ? sixteenBits().pixels.data() : nullptr;
    Color* narrow = wantsSixteenBits() ? nullptr : eightBits().pixels.data();
    std::vector<glm::vec4> row(width(), kOpaqueBlack);
    for (int y = 0; y < height(); ++y) {
        readRow(y, row);
        for (glm::vec4 pixel : row) {
            if (meaning.grey) pixel.g = pixel.b = pixel.r;
            pixel.a = inUnitRange(pixel.a);
            const bool blended = meaning.alpha != SampleMeaning::Alpha::Straight && pixel.a > 0 && pixel.a < 1;
            const float matte = meaning.alpha == SampleMeaning::Alpha::OnWhite ? 1 - pixel.a : 0;
            for (float* channel : {&pixel.r, &pixel.g, &pixel.b}) {
                const float straight = inUnitRange(blended ? (*channel - matte) / pixel.a : *channel);
                *channel = isLight ? srgbByTable(straight) : straight;
            }
            if (wide != nullptr) {
                *wide++ = pixel * 65535.F + 0.5F;
            } else {
                const glm::u8vec4 bytes(pixel * 255.F + 0.5F);
                *narrow++ = {bytes.r, bytes.g, bytes.b, bytes.a};
            }
        }
    }
}

Image Canvas::takeImage() {
    return turnedUpright(std::move(narrow_), orientation_);
}

Image16 Canvas::takeImage16() {
    if (wide_.pixels.empty())
        std::ranges::transform(narrow_.pixels, sixteenBits().pixels.begin(), [](Color pixel) {
            return Image16::Pixel(pixel.r * 257, pixel.g * 257, pixel.b * 257, pixel.a * 257);
        });
    return turnedUpright(std::move(wide_), orientation_);
}

} // namespace inkfrost
