#pragma once

#include "renderer/scene/codecs/Canvas.h"
#include "renderer/support/Files.h"

// One decoder for each image format. All throw an Error that gives only the cause.
namespace inkfrost {

inline constexpr std::size_t kMaxImageFileSize = 2000 * kMegabyte;

void decodePng(std::string_view bytes, Canvas& canvas);
void decodeJpeg(std::string_view bytes, Canvas& canvas);
void decodeBmp(std::string_view bytes, Canvas& canvas);
void decodeTga(std::string_view bytes, Canvas& canvas);
void decodeRadiance(std::string_view bytes, Canvas& canvas);
void decodePsd(std::string_view bytes, Canvas& canvas);
void decodeWebp(std::string_view bytes, Canvas& canvas);
void decodeTiff(std::string_view bytes, Canvas& canvas);
void decodeExr(std::string_view bytes, Canvas& canvas);
void decodeDds(std::string_view bytes, Canvas& canvas);
/// Krita and OpenRaster documents.
void decodeKrita(std::string_view bytes, Canvas& canvas);

/// The orientation that an EXIF block states. One that is damaged, or states none, gives 1: upright.
int exifOrientation(std::string_view exif);

[[noreturn]] inline void refuseCutOffImage() {
    throw Error("the image is cut off before its end");
}

[[noreturn]] inline void refuseDamagedImage(const std::string& detail) {
    throw Error("the image is damaged (" + detail + ")");
}

/// For a sound file of a kind that has no decoder.
[[noreturn]] inline void refuseImageKind(const std::string& kind, const std::string& remedy = "save it as a PNG") {
    throw Error("it is " + kind + ", which cannot be read; " + remedy);
}

} // namespace inkfrost
