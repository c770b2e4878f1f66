// Any EXIF block gives an orientation, and none is an error.
#include "renderer/scene/codecs/Decoders.h"
#include "tests/fuzz/Require.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const int orientation = inkfrost::exifOrientation({data, size});
    inkfrost::testing::require(orientation >= 1 && orientation <= 8, "an orientation is from 1 to 8");
    return 0;
}
