#include <algorithm>
#include <cstring>
#include <memory>

#include "renderer/scene/ImageCodec.h"
#include "renderer/support/Files.h"

// Static, so that a host's own copy of stb_image does not clash with ours.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_GIF
#define STBI_NO_PIC
#define STBI_NO_PNM
#include <stb_image.h>

namespace inkfrost {
namespace {

constexpr std::size_t kMaxImageFileSize = 2000 * kMegabyte;
constexpr const char* kImageCutOff = "the image is cut off before its end";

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

void checkImageHeader(std::string_view bytes) {
    if (bytes.empty()) throw Error("it is empty");
    int width = 0, height = 0;
    if (bytes.size() > kMaxImageFileSize ||
        stbi_info_from_memory(imageBytes(bytes), static_cast<int>(bytes.size()), &width, &height, nullptr) == 0)
        throw Error("it is not a readable PNG, JPEG, TGA, BMP, PSD or HDR image");
    // A BMP stored top row first has a negative height.
    const std::int64_t rows = std::abs(std::int64_t{height});
    if (width < 1 || rows < 1) throw Error("the image has no pixels");
    if (width > kMaxImageSide || rows > kMaxImageSide)
        throw Error("the image is " + std::to_string(width) + " x " + std::to_string(rows) + " pixels; the limit is " +
                    std::to_string(kMaxImageSide) + " a side");
    // Only PNG can pack more than a thousand pixels into a byte, so the rest need not be decoded to be refused.
    if (!bytes.starts_with("\x89PNG") && static_cast<std::size_t>(width * rows) / 1024 > bytes.size())
        throw Error(kImageCutOff);
}

template <typename Channel>
struct DecodedImage {
    int width = 0, height = 0;
    std::unique_ptr<Channel, void (*)(void*)> channels{nullptr, stbi_image_free};
    std::size_t pixelCount() const { return static_cast<std::size_t>(width) * height; }
};

template <typename Channel>
DecodedImage<Channel> decodeWith(Channel* (*load)(const stbi_io_callbacks*, void*, int*, int*, int*, int),
                                 std::string_view bytes) {
    const stbi_io_callbacks callbacks{ImageStream::read, ImageStream::skip, ImageStream::atEnd};
    ImageStream stream{bytes};
    DecodedImage<Channel> decoded;
    int channelsInFile = 0;
    decoded.channels.reset(load(&callbacks, &stream, &decoded.width, &decoded.height, &channelsInFile, 4));
    if (stream.ranOut) throw Error(kImageCutOff);
    if (!decoded.channels) {
        const char* reason = stbi_failure_reason();
        throw Error(std::string("the image is damaged, or of a kind that cannot be read (") +
                    (reason != nullptr ? reason : "no detail") + ")");
    }
    return decoded;
}

template <typename Picture, typename Channel>
Picture pictureOf(const DecodedImage<Channel>& decoded) {
    Picture picture;
    picture.width = decoded.width;
    picture.height = decoded.height;
    const auto* first = reinterpret_cast<const typename decltype(picture.pixels)::value_type*>(decoded.channels.get());
    picture.pixels.assign(first, first + decoded.pixelCount());
    return picture;
}

/// An HDR file holds linear light, which stb would encode with a plain gamma and not with sRGB's curve.
Image decodeHdr(std::string_view bytes) {
    const auto decoded = decodeWith(stbi_loadf_from_callbacks, bytes);
    Image image(decoded.width, decoded.height);
    const float* light = decoded.channels.get();
    for (Color& pixel : image.pixels) {
        pixel = toColor({linearToSrgb(light[0]), linearToSrgb(light[1]), linearToSrgb(light[2]), 1});
        light += 4;
    }
    return image;
}

} // namespace

Image decodeImage(std::string_view bytes) {
    checkImageHeader(bytes);
    if (stbi_is_hdr_from_memory(imageBytes(bytes), static_cast<int>(bytes.size())) != 0) return decodeHdr(bytes);
    return pictureOf<Image>(decodeWith(stbi_load_from_callbacks, bytes));
}

Image16 decodeImage16(std::string_view bytes) {
    checkImageHeader(bytes);
    if (stbi_is_16_bit_from_memory(imageBytes(bytes), static_cast<int>(bytes.size())) != 0)
        return pictureOf<Image16>(decodeWith(stbi_load_16_from_callbacks, bytes));
    const Image narrow = decodeImage(bytes);
    Image16 wide{narrow.width, narrow.height};
    wide.pixels.reserve(narrow.pixels.size());
    for (const Color pixel : narrow.pixels)
        wide.pixels.emplace_back(pixel.r * 257, pixel.g * 257, pixel.b * 257, pixel.a * 257);
    return wide;
}

Image loadImage(const std::filesystem::path& file) {
    return parseFile(file, kMaxImageFileSize, decodeImage);
}

std::vector<std::string> imageExtensions() {
    return {".png", ".jpg", ".jpeg", ".tga", ".bmp", ".psd", ".hdr"};
}

} // namespace inkfrost
