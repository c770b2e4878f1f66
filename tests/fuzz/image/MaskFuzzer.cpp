// A mask's file must be refused with an Error, or be written again as the same mask.
#include "renderer/mask/Mask.h"
#include "renderer/scene/ImageCodec.h"
#include "tests/fuzz/Require.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace inkfrost;
    std::optional<Mask> mask;
    try {
        // The input is the layout alone, since few mutations of a whole PNG would keep its checksums.
        mask = decodeMask(encodeGreyPng(1, {0}, {"ifLy", std::string(data, size)}));
    } catch (const Error&) {
        return 0;
    }
    testing::require(decodeMask(encodeMask(*mask)) == *mask, "a mask reads back as it was written");
    return 0;
}
