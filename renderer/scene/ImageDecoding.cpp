#include <algorithm>

#include "renderer/scene/ImageCodec.h"
#include "renderer/scene/codecs/Decoders.h"
#include "renderer/support/FileStart.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

struct ImageSignature {
    std::string_view mark;
    std::size_t offset = 0;

    bool fits(std::string_view bytes) const { return bytes.substr(std::min(offset, bytes.size())).starts_with(mark); }
};

/// By the bytes alone, since models hold images with no name, and artists rename files.
void decodeAnyImage(std::string_view bytes, Canvas& canvas) {
    using namespace std::string_view_literals;
    static constexpr std::pair<ImageSignature, void (*)(std::string_view, Canvas&)> kDecoders[]{
        {{"\x89PNG"}, decodePng},  {{"\xff\xd8"}, decodeJpeg}, {{"BM"}, decodeBmp},       {{"#?"}, decodeRadiance},
        {{"8BPS"}, decodePsd},     {{"WEBP", 8}, decodeWebp},  {{"II*\0"sv}, decodeTiff}, {{"MM\0*"sv}, decodeTiff},
        {{"II+\0"sv}, decodeTiff}, {{"MM\0+"sv}, decodeTiff},  {{"v/1\1"}, decodeExr},    {{"DDS "}, decodeDds},
        {{"PK\3\4"}, decodeKrita}};
    static constexpr std::pair<ImageSignature, const char*> kUnreadable[]{{{"\xabKTX 20"}, "a KTX2 texture"},
                                                                          {{"\xabKTX 11"}, "a KTX texture"},
                                                                          {{"sB\x13\0"sv}, "a Basis Universal texture"},
                                                                          {{"\x13\xab\xa1\x5c"}, "an ASTC texture"},
                                                                          {{"PVR\3"}, "a PVR texture"},
                                                                          {{"GIF8"}, "a GIF"},
                                                                          {{"ftypavi", 4}, "an AVIF image"},
                                                                          {{"ftyphei", 4}, "a HEIF image"},
                                                                          {{"ftypmif", 4}, "a HEIF image"},
                                                                          {{"\xff\x0a"}, "a JPEG XL image"},
                                                                          {{"JXL ", 4}, "a JPEG XL image"},
                                                                          {{"jP  ", 4}, "a JPEG 2000 image"},
                                                                          {{"gimp xcf"}, "a GIMP document"},
                                                                          {{"CSFCHUNK"}, "a Clip Studio document"},
                                                                          {{"%PDF"}, "a PDF or Illustrator document"}};

    if (bytes.empty()) throw Error("it is empty");
    if (bytes.starts_with("version https://git-lfs"))
        throw Error("it is a Git LFS pointer, and not the image; run `git lfs pull`");
    for (const auto& [signature, decode] : kDecoders)
        if (signature.fits(bytes)) return decode(bytes, canvas);
    for (const auto& [signature, kind] : kUnreadable)
        if (signature.fits(bytes)) refuseImageKind(kind);
    // TGA has no signature.
    decodeTga(bytes, canvas);
}

} // namespace

Image decodeImage(std::string_view bytes) {
    Canvas canvas(Canvas::Wanted::EightBits);
    decodeAnyImage(bytes, canvas);
    return canvas.takeImage();
}

Image16 decodeImage16(std::string_view bytes) {
    Canvas canvas(Canvas::Wanted::SixteenBits);
    decodeAnyImage(bytes, canvas);
    return canvas.takeImage16();
}

std::optional<glm::i64vec2> storedImageSize(const std::filesystem::path& file) {
    Canvas canvas(Canvas::Wanted::SizeOnly);
    try {
        decodeAnyImage(readFileStart(file, kMegabyte), canvas);
    } catch (const Error&) {
        return std::nullopt;
    }
    return canvas.statedSize();
}

Image loadImage(const std::filesystem::path& file) {
    try {
        if (const auto size = storedImageSize(file)) checkImageSize(*size);
    } catch (const Error& error) {
        failOn(file, error.what());
    }
    return parseFile(file, kMaxImageFileSize, decodeImage);
}

std::vector<std::string> imageExtensions() {
    return {".png",  ".jpg", ".jpeg", ".tga", ".bmp", ".psd", ".psb", ".hdr",
            ".webp", ".tif", ".tiff", ".exr", ".dds", ".kra", ".ora"};
}

} // namespace inkfrost
