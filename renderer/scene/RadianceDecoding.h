#pragma once

#include <inkfrost/Image.h>

namespace inkfrost {

inline constexpr const char* kImageCutOff = "the image is cut off before its end";

/// The pixels of an HDR file whose header has been checked, as sRGB, with light above 1 cut to white. stb makes
/// floats of the whole picture first, which is more than it can hold at 16K. Throws Error.
Image decodeRadiance(std::string_view bytes, int width, int height);

} // namespace inkfrost
