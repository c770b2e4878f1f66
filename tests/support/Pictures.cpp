#include "tests/support/Pictures.h"

#include <algorithm>

namespace inkfrost::testing {

Color middleOf(const Image& image) {
    return image.at(image.width / 2, image.height / 2);
}

int countOf(const Image& image, const std::function<bool(Color)>& matches) {
    return std::count_if(image.pixels.begin(), image.pixels.end(), matches);
}

int countOf(const Image& image, Color color) {
    return std::count(image.pixels.begin(), image.pixels.end(), color);
}

int difference(Color first, Color second) {
    return std::max({std::abs(first.r - second.r), std::abs(first.g - second.g), std::abs(first.b - second.b),
                     std::abs(first.a - second.a)});
}

int differingPixels(const Image& first, const Image& second, int tolerance) {
    int count = 0;
    for (std::size_t i = 0; i < first.pixels.size(); ++i)
        count += difference(first.pixels[i], second.pixels.at(i)) > tolerance ? 1 : 0;
    return count;
}

Image mirrored(Image image) {
    for (int y = 0; y < image.height; ++y) std::reverse(&image.at(0, y), &image.at(0, y) + image.width);
    return image;
}

} // namespace inkfrost::testing
