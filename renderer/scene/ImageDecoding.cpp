#include <algorithm>
#include <climits>
#include <cstring>
#include <memory>

#include "renderer/scene/ImageCodec.h"
#include "renderer/scene/RadianceDecoding.h"
#include "renderer/support/FileStart.h"
#include "renderer/support/Files.h"

// Static, so that a host's own copy of stb_image does not clash with ours.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_GIF
#define STBI_NO_PIC
#define STBI_NO_PNM
#include <stb_image.h>

namespace inkfrost {
namespace {

constexpr std::size_t kMaxImageFileSize = 2000 * kMegabyte;

/// Feeds stb, which fills a cut-off file's missing pixels with zeros, and notices when it wants more than there is.
struct ImageStream {
    std::string_view rest;
    bool ranOut = false;

    static int read(void* user, char* to, int size) {
        auto& stream = *static_cast<ImageStream*>(user);
        const std::size_t count = stream.rest.copy(to, size);
        stream.rest.remove_prefix(count);
        const bool readingAhead = size == sizeof(stbi__context::buffer_start);
        stream.ranOut |= count < (readingAhead ? 1 : static_cast<std::size_t>(size));
        return static_cast<int>(count);
    }
    static void skip(void* user, int size) {
        auto& stream = *static_cast<ImageStream*>(user);
        stream.rest.remove_prefix(std::min<std::size_t>(size, stream.rest.size()));
    }
    static int atEnd(void* user) { return static_cast<ImageStream*>(user)->rest.empty() ? 1 : 0; }
};

const stbi_uc* imageBytes(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

struct ImageHeader {
    std::int64_t width = 0, height = 0;
    bool sixteenBit = false;
};

/// Nothing if the bytes do not start an image. Throws Error if its size is past a limit.
std::optional<ImageHeader> readImageHeader(std::string_view bytes) {
    const int size = static_cast<int>(std::min(bytes.size(), kMaxImageFileSize));
    ImageHeader header{.sixteenBit = stbi_is_16_bit_from_memory(imageBytes(bytes), size) != 0};
    int width = 0, height = 0, channels = 0;
    constexpr std::size_t kPngSizeAt = 16;
    if (stbi_info_from_memory(imageBytes(bytes), size, &width, &height, &channels) != 0) {
        header.width = width;
        // A BMP stored top row first has a negative height.
        header.height = std::abs(std::int64_t{height});
    } else if (bytes.starts_with("\x89PNG") && bytes.size() >= kPngSizeAt + 8) {
        // stb does not tell the size of a PNG that is too large for it.
        for (std::size_t i = kPngSizeAt; i < kPngSizeAt + 4; ++i) {
            header.width = header.width << 8 | imageBytes(bytes)[i];
            header.height = header.height << 8 | imageBytes(bytes)[i + 4];
        }
    } else {
        return std::nullopt;
    }
    const std::string sides = "the image is " + std::to_string(header.width) + " x " + std::to_string(header.height);
    if (header.width > kMaxImageSide || header.height > kMaxImageSide)
        throw Error(sides + " pixels; the limit is " + std::to_string(kMaxImageSide) + " a side");
    // stb counts a picture's bytes, with one more for each row, in an int.
    if (header.sixteenBit && bytes.starts_with("\x89PNG") &&
        (header.width * channels * 2 + 1) * header.height > INT_MAX)
        throw Error(sides + " pixels of 16-bit RGBA, which is past the limit of 2 GB; save it with 8 bits or no alpha");
    return header;
}

ImageHeader checkedImageHeader(std::string_view bytes) {
    if (bytes.empty()) throw Error("it is empty");
    const auto header = bytes.size() > kMaxImageFileSize ? std::nullopt : readImageHeader(bytes);
    if (!header) throw Error("it is not a readable PNG, JPEG, TGA, BMP, PSD or HDR image");
    if (header->width < 1 || header->height < 1) throw Error("the image has no pixels");
    // Only PNG can pack more than a thousand pixels into a byte, so the rest need not be decoded to be refused.
    if (!bytes.starts_with("\x89PNG") && static_cast<std::size_t>(header->width * header->height) / 1024 > bytes.size())
        throw Error(kImageCutOff);
    return *header;
}

/// Gives `Picture` four channels, whichever the file has. stb could, but not within its 2 GB for a large 16-bit file.
template <typename Picture, typename Channel>
Picture decodeWith(Channel* (*load)(const stbi_io_callbacks*, void*, int*, int*, int*, int), std::string_view bytes) {
    const stbi_io_callbacks callbacks{ImageStream::read, ImageStream::skip, ImageStream::atEnd};
    ImageStream stream{bytes};
    Picture picture;
    int channels = 0;
    const std::unique_ptr<Channel, void (*)(void*)> decoded(
        load(&callbacks, &stream, &picture.width, &picture.height, &channels, 0), stbi_image_free);
    if (stream.ranOut) throw Error(kImageCutOff);
    if (!decoded) {
        const char* reason = stbi_failure_reason();
        throw Error(std::string("the image is damaged, or of a kind that cannot be read (") +
                    (reason != nullptr ? reason : "no detail") + ")");
    }
    picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
    const int step = channels < 3 ? 0 : 1;
    const Channel* from = decoded.get();
    for (auto& pixel : picture.pixels) {
        const Channel alpha = channels % 2 == 0 ? from[channels - 1] : std::numeric_limits<Channel>::max();
        pixel = {from[0], from[step], from[2 * step], alpha};
        from += channels;
    }
    return picture;
}

} // namespace

Image decodeImage(std::string_view bytes) {
    const ImageHeader header = checkedImageHeader(bytes);
    if (stbi_is_hdr_from_memory(imageBytes(bytes), static_cast<int>(bytes.size())) != 0)
        return decodeRadiance(bytes, static_cast<int>(header.width), static_cast<int>(header.height));
    return decodeWith<Image>(stbi_load_from_callbacks, bytes);
}

Image16 decodeImage16(std::string_view bytes) {
    if (checkedImageHeader(bytes).sixteenBit) return decodeWith<Image16>(stbi_load_16_from_callbacks, bytes);
    const Image narrow = decodeImage(bytes);
    Image16 wide{narrow.width, narrow.height};
    wide.pixels.reserve(narrow.pixels.size());
    for (const Color pixel : narrow.pixels)
        wide.pixels.emplace_back(pixel.r * 257, pixel.g * 257, pixel.b * 257, pixel.a * 257);
    return wide;
}

Image loadImage(const std::filesystem::path& file) {
    try {
        readImageHeader(readFileStart(file, kMegabyte));
    } catch (const Error& error) {
        failOn(file, error.what());
    }
    return parseFile(file, kMaxImageFileSize, decodeImage);
}

std::vector<std::string> imageExtensions() {
    return {".png", ".jpg", ".jpeg", ".tga", ".bmp", ".psd", ".hdr"};
}

} // namespace inkfrost
