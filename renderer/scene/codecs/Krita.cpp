#include <unzip.h>

#include <array>
#include <memory>

#include "renderer/scene/codecs/ByteStream.h"
#include "renderer/scene/codecs/Decoders.h"

namespace inkfrost {
namespace {

auto openArchive(ByteStream& stream) {
    zlib_filefunc64_def access{
        .zopen64_file = [](void* bytes, const void*, int) { return bytes; },
        .zread_file = [](void*, void* file, void* to, uLong size) -> uLong {
            return static_cast<ByteStream*>(file)->read(to, size);
        },
        .ztell64_file = [](void*, void* file) -> ZPOS64_T { return static_cast<ByteStream*>(file)->position; },
        .zseek64_file = [](void*, void* file, ZPOS64_T offset, int origin) -> long {
            static_cast<ByteStream*>(file)->seek(offset, origin);
            return 0;
        },
        .zclose_file = [](void*, void*) { return 0; },
        .zerror_file = [](void*, void*) { return 0; },
        .opaque = &stream};
    return std::unique_ptr<void, decltype(&unzClose)>(unzOpen2_64("", &access), unzClose);
}

} // namespace

void decodeKrita(std::string_view bytes, Canvas& canvas) {
    ByteStream stream{bytes};
    const auto archive = openArchive(stream);
    // A ZIP file's directory is at its end.
    if (!archive || stream.ranOut) refuseCutOffImage();
    if (unzLocateFile(archive.get(), "mergedimage.png", 0) != UNZ_OK)
        refuseImageKind("a ZIP archive with no merged picture in it", "save it as a .kra or a PNG");
    unz_file_info64 entry{};
    unzGetCurrentFileInfo64(archive.get(), &entry, nullptr, 0, nullptr, 0, nullptr, 0);
    if (entry.uncompressed_size > kMaxImageFileSize)
        throw Error("its merged picture is larger than the limit of " + std::to_string(kMaxImageFileSize / kMegabyte) +
                    " MB");

    std::string png;
    std::array<char, 1 << 16> piece{};
    int count = unzOpenCurrentFile(archive.get());
    if (count == UNZ_OK)
        while ((count = unzReadCurrentFile(archive.get(), piece.data(), piece.size())) > 0)
            png.append(piece.data(), count);
    if (count < 0 || unzCloseCurrentFile(archive.get()) != UNZ_OK)
        refuseDamagedImage("its merged picture cannot be unpacked");
    decodePng(png, canvas);
}

} // namespace inkfrost
