#include "renderer/scene/RadianceDecoding.h"

#include <array>
#include <cmath>

namespace inkfrost {
namespace {

/// The sRGB number for each exponent and mantissa.
std::vector<std::array<std::uint8_t, 256>> radianceToSrgb() {
    constexpr int kExponentBias = 128 + 8;
    std::vector<std::array<std::uint8_t, 256>> table(256);
    for (int exponent = 1; exponent < 256; ++exponent)
        for (int mantissa = 0; mantissa < 256; ++mantissa)
            table[exponent][mantissa] =
                toColor(glm::vec4(linearToSrgb(std::ldexp(static_cast<float>(mantissa), exponent - kExponentBias)))).r;
    return table;
}

class RadianceRows {
public:
    RadianceRows(std::string_view pixels, int width) : rest_(pixels), row_(width) {}

    /// Red, green, blue and their shared exponent.
    const std::vector<std::array<std::uint8_t, 4>>& next() {
        const std::string runsMark{2, 2, static_cast<char>(row_.size() >> 8), static_cast<char>(row_.size())};
        if (rest_.starts_with(runsMark)) {
            rest_.remove_prefix(runsMark.size());
            for (int channel = 0; channel < 4; ++channel) readRuns(channel);
        } else {
            for (auto& pixel : row_) pixel = {take(), take(), take(), take()};
        }
        return row_;
    }

private:
    std::uint8_t take() {
        if (rest_.empty()) throw Error(kImageCutOff);
        const char byte = rest_.front();
        rest_.remove_prefix(1);
        return byte;
    }

    void readRuns(int channel) {
        constexpr int kRepeats = 128;
        for (std::size_t x = 0; x < row_.size();) {
            const int code = take();
            const std::size_t end = x + (code > kRepeats ? code - kRepeats : code);
            if (end > row_.size()) throw Error("the image is damaged (a run passes the end of its row)");
            const std::uint8_t repeated = code > kRepeats ? take() : 0;
            for (; x < end; ++x) row_[x][channel] = code > kRepeats ? repeated : take();
        }
    }

    std::string_view rest_;
    std::vector<std::array<std::uint8_t, 4>> row_;
};

} // namespace

Image decodeRadiance(std::string_view bytes, int width, int height) {
    // The header ends with an empty line, and then one that gives the size.
    const std::size_t sizeLine = bytes.find("\n\n-Y ");
    const std::size_t end = sizeLine == std::string_view::npos ? sizeLine : bytes.find('\n', sizeLine + 2);
    if (end == std::string_view::npos) throw Error(kImageCutOff);
    const auto srgb = radianceToSrgb();
    RadianceRows rows(bytes.substr(end + 1), width);
    Image image(width, height);
    auto out = image.pixels.begin();
    for (int y = 0; y < height; ++y)
        for (const auto [red, green, blue, exponent] : rows.next())
            *out++ = {srgb[exponent][red], srgb[exponent][green], srgb[exponent][blue]};
    return image;
}

} // namespace inkfrost
