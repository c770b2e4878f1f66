#include "editor/widgets/RampImage.h"

#include "editor/io/Conversions.h"

namespace inkfrost {

QImage rampImage(const Ramp& ramp, QSize size) {
    if (size.isEmpty()) return {};
    Image image = bake(ramp, size.width());
    for (Color& pixel : image.pixels) pixel.a = 255;
    return toQImage(image).scaled(size);
}

} // namespace inkfrost
