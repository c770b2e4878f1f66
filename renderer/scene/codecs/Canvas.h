#pragma once

#include <functional>
#include <span>

#include "renderer/scene/ImageCodec.h"

namespace inkfrost {

/// Throws Error if an image of that size has no pixels, or is past the limit.
void checkImageSize(glm::i64vec2 size);

/// What the numbers in a file's rows mean.
struct SampleMeaning {
    enum class Alpha { Straight, Premultiplied, OnWhite };
    /// One grey channel, in red.
    bool grey = false;
    /// Floating-point light. Otherwise they are sRGB, from 0 to 1.
    bool linear = false;
    Alpha alpha = Alpha::Straight;
};

/// Where a decoder puts its picture: first the size, then the pixels by one of `eightBits`, `sixteenBits` and `paint`.
class Canvas {
public:
    enum class Wanted { SizeOnly, EightBits, SixteenBits };
    /// Writes the channels that the file has into a row that starts as opaque black. Rows are asked for in any order.
    using RowReader = std::function<void(int y, std::span<glm::vec4> row)>;

    explicit Canvas(Wanted wanted) : wanted_(wanted) {}

    /// Returns whether the pixels are wanted too, and if so checks the size. It allocates nothing.
    [[nodiscard]] bool setSize(std::int64_t width, std::int64_t height);
    glm::i64vec2 statedSize() const { return size_; }
    int width() const { return static_cast<int>(size_.x); }
    int height() const { return static_cast<int>(size_.y); }
    /// How the stored picture lies, by EXIF's and TIFF's numbers from 1 to 8. Any other number is upright.
    void setOrientation(int orientation) { orientation_ = orientation; }

    bool wantsSixteenBits() const { return wanted_ == Wanted::SixteenBits; }
    Image& eightBits();
    /// Only if `wantsSixteenBits`.
    Image16& sixteenBits();
    /// Light becomes sRGB, cut at white. A floating-point normal map holds no light, and keeps its numbers.
    void paint(const SampleMeaning& meaning, const RowReader& readRow);

    /// These give the picture upright.
    Image takeImage();
    Image16 takeImage16();

private:
    Wanted wanted_;
    glm::i64vec2 size_{0};
    int orientation_ = 1;
    Image narrow_;
    Image16 wide_;
};

} // namespace inkfrost
