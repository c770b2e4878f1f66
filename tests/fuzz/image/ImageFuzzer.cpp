// An image decoder must throw Error, or fill a picture of the size that it read from the header.
#include "renderer/scene/codecs/Decoders.h"
#include "tests/fuzz/Require.h"

#ifndef IMAGE_DECODER
#define IMAGE_DECODER decodePsd
#endif

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace inkfrost;
    // A decoder is called only for a file that starts with its signature.
    if (size < 4) return 0;
    Canvas measured(Canvas::Wanted::SizeOnly), canvas(Canvas::Wanted::EightBits);
    try {
        IMAGE_DECODER({data, size}, measured);
        // Larger pictures take the same paths, slowly.
        if (measured.statedSize().x > 256 || measured.statedSize().y > 256) return 0;
        IMAGE_DECODER({data, size}, canvas);
    } catch (const Error&) {
        return 0;
    }
    testing::require(std::ssize(canvas.takeImage().pixels) == measured.width() * measured.height(),
                     "a picture has the size in its header");
    return 0;
}
