#include "renderer/scene/codecs/Decoders.h"
#include "renderer/support/ByteReader.h"

namespace inkfrost {

int exifOrientation(std::string_view exif) {
    constexpr int kOrientationTag = 274, kLongType = 4;
    // JPEG puts this before the block, and so do some writers of other formats.
    if (exif.starts_with("Exif")) exif.remove_prefix(std::min<std::size_t>(6, exif.size()));
    const std::endian order = exif.starts_with("II") ? std::endian::little : std::endian::big;
    try {
        ByteReader header(exif, order), directory(exif, order);
        header.bytes(4);
        directory.bytes(header.u32());
        for (int entries = directory.u16(); entries > 0; --entries) {
            ByteReader entry(directory.bytes(12), order);
            if (entry.u16() != kOrientationTag) continue;
            const int type = entry.u16();
            entry.u32(); // The count of values.
            const std::uint64_t orientation = entry.number(type == kLongType ? 4 : 2);
            return orientation >= 1 && orientation <= 8 ? static_cast<int>(orientation) : 1;
        }
        return 1;
    } catch (const Error&) {
        return 1;
    }
}

} // namespace inkfrost
