#pragma once

#include <inkfrost/Image.h>

namespace inkfrost {

/// Every mipmap level, down to one texel, of a texture whose alpha is transparency. Texels that cannot be seen take
/// the colour of those beside them, so that filtering brings in no fringe. With a `cutoff`, the alpha of each level
/// but the first is the share of its area that passes, so that thin things do not vanish or swell at a distance.
std::vector<Image> alphaMipmaps(Image image, std::optional<std::uint8_t> cutoff);

} // namespace inkfrost
