#include <inkfrost/Ramp.h>

#include "renderer/ramp/Sampling.h"

namespace inkfrost {

Ramp loadRamp(const std::filesystem::path& file) {
    const Image image = loadImage(file);
    const bool upright = image.height > image.width;
    auto paint = std::make_shared<RampPaint>();
    for (int i = 0; i < std::max(image.width, image.height); ++i)
        paint->pixels.push_back(toPaintPixel(upright ? image.at(0, image.height - 1 - i) : image.at(i, 0)));
    return {.rows = {{.paint = paint}}};
}

} // namespace inkfrost
