#include <tiffio.h>

#include <array>
#include <cstring>
#include <glm/gtc/packing.hpp>
#include <memory>

#include "renderer/scene/codecs/ByteStream.h"
#include "renderer/scene/codecs/Decoders.h"

namespace inkfrost {
namespace {

class TiffFile {
public:
    explicit TiffFile(std::string_view bytes) : stream_{bytes} {
        const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                       TIFFOpenOptionsFree);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keepMessage, &error_);
        TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keepMessage, &warning_);
        const auto read = [](thandle_t file, void* to, tmsize_t size) -> tmsize_t {
            return static_cast<ByteStream*>(file)->read(to, size);
        };
        const auto write = [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; };
        const auto seek = [](thandle_t file, toff_t offset, int origin) -> toff_t {
            return static_cast<ByteStream*>(file)->seek(offset, origin);
        };
        const auto close = [](thandle_t) { return 0; };
        const auto size = [](thandle_t file) -> toff_t { return static_cast<ByteStream*>(file)->bytes.size(); };
        tiff_.reset(
            TIFFClientOpenExt("TIFF", "rm", &stream_, read, write, seek, close, size, nullptr, nullptr, options.get()));
        check(tiff_ != nullptr);
    }
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;

    TIFF* get() const { return tiff_.get(); }
    void check(bool done) const {
        if (stream_.ranOut) refuseCutOffImage();
        if (!done) refuseDamagedImage(error_);
    }
    /// `Number` must be the tag's own type.
    template <typename Number>
    Number tag(std::uint32_t id) const {
        Number value{};
        TIFFGetFieldDefaulted(get(), id, &value);
        return value;
    }

private:
    static int keepMessage(TIFF*, void* message, const char*, const char* format, va_list arguments) {
        std::array<char, 200> text{};
        std::vsnprintf(text.data(), text.size(), format, arguments);
        *static_cast<std::string*>(message) = text.data();
        return 1;
    }

    ByteStream stream_;
    std::string error_, warning_;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff_{nullptr, TIFFClose};
};

/// Reads grey and RGB files of whole bytes a sample, which libtiff's own RGBA reader would premultiply and cut to 8
/// bits.
class TiffRows {
public:
    TiffRows(const TiffFile& file, const Canvas& canvas)
        : file_(file),
          tiled_(TIFFIsTiled(file.get()) != 0),
          planar_(file.tag<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE),
          samples_(file.tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL)),
          sampleSize_(file.tag<std::uint16_t>(TIFFTAG_BITSPERSAMPLE) / 8),
          width_(tiled_ ? file.tag<std::uint32_t>(TIFFTAG_TILEWIDTH) : canvas.width()),
          height_(std::min<std::uint32_t>(file.tag<std::uint32_t>(tiled_ ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP),
                                          canvas.height())),
          meaning_{.grey = file.tag<std::uint16_t>(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_MINISBLACK,
                   .linear = file.tag<std::uint16_t>(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP} {
        const int colors = meaning_.grey ? 1 : 3;
        if (samples_ < colors || width_ == 0 || height_ == 0 || width_ > kMaxImageSide)
            refuseDamagedImage("its layout makes no sense");
        if (samples_ > 64) refuseImageKind("a TIFF of more than 64 channels");
        for (int color = 0; color < colors; ++color) channels_.push_back({color, color});
        std::uint16_t extras = 0;
        const std::uint16_t* kinds = nullptr;
        TIFFGetFieldDefaulted(file.get(), TIFFTAG_EXTRASAMPLES, &extras, &kinds);
        // An extra sample of no stated kind is a saved mask.
        if (extras > 0 && samples_ > colors && kinds[0] != EXTRASAMPLE_UNSPECIFIED) {
            channels_.push_back({colors, 3});
            if (kinds[0] == EXTRASAMPLE_ASSOCALPHA) meaning_.alpha = SampleMeaning::Alpha::Premultiplied;
        }
    }

    const SampleMeaning& meaning() const { return meaning_; }

    void read(int y, std::span<glm::vec4> row) {
        if (band_ != y / height_) loadBand(y / height_, row.size());
        const std::size_t step = std::size_t{sampleSize_} * (planar_ ? 1 : samples_);
        for (std::size_t left = 0, tile = 0; left < row.size(); left += width_, ++tile) {
            const std::span<glm::vec4> pixels = row.subspan(left, std::min<std::size_t>(width_, row.size() - left));
            for (const auto [sample, channel] : channels_) {
                const char* from = planar_ ? pieces_[tile * channels_.size() + sample].get()
                                           : pieces_[tile].get() + sample * sampleSize_;
                from += y % height_ * step * width_;
                for (glm::vec4& pixel : pixels) {
                    pixel[channel] = valueAt(from);
                    from += step;
                }
            }
        }
    }

private:
    struct Channel {
        int sample, inPixel;
    };

    void loadBand(std::uint32_t band, std::size_t imageWidth) {
        TIFF* tiff = file_.get();
        const auto size = static_cast<tmsize_t>(width_) * height_ * sampleSize_ * (planar_ ? 1 : samples_);
        pieces_.clear();
        for (std::uint32_t left = 0; left < imageWidth; left += width_) {
            for (std::size_t plane = 0; plane < (planar_ ? channels_.size() : 1); ++plane) {
                char* to = pieces_.emplace_back(std::make_unique_for_overwrite<char[]>(size)).get();
                const std::uint32_t top = band * height_;
                file_.check((tiled_ ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, left, top, 0, plane), to, size)
                                    : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, top, plane), to, size)) > 0);
            }
        }
        band_ = band;
    }

    float valueAt(const char* sample) const {
        const auto as = [sample](auto value) {
            std::memcpy(&value, sample, sizeof value);
            return value;
        };
        if (sampleSize_ == 1) return as(std::uint8_t{}) / 255.F;
        if (sampleSize_ == 4) return meaning_.linear ? as(0.F) : as(std::uint32_t{}) / 4294967295.F;
        return meaning_.linear ? glm::unpackHalf1x16(as(std::uint16_t{})) : as(std::uint16_t{}) / 65535.F;
    }

    const TiffFile& file_;
    bool tiled_, planar_;
    std::uint16_t samples_, sampleSize_;
    /// Of a tile or a strip.
    std::uint32_t width_, height_;
    SampleMeaning meaning_;
    std::vector<Channel> channels_;
    /// The row of tiles, or the strip, that is unpacked: from the left, and by plane.
    std::optional<std::uint32_t> band_;
    std::vector<std::unique_ptr<char[]>> pieces_;
};

/// Palettes, black and white, YCbCr and Lab.
void convertByLibtiff(const TiffFile& file, Canvas& canvas) {
    std::array<char, 1024> reason{};
    if (TIFFRGBAImageOK(file.get(), reason.data()) == 0) refuseImageKind("a TIFF of an unusual pixel format");
    const auto packed =
        std::make_unique_for_overwrite<std::uint32_t[]>(std::size_t{1} * canvas.width() * canvas.height());
    // Asked for the file's own orientation, it turns nothing.
    file.check(TIFFReadRGBAImageOriented(file.get(), canvas.width(), canvas.height(), packed.get(),
                                         file.tag<std::uint16_t>(TIFFTAG_ORIENTATION), 1) != 0);
    canvas.paint({.alpha = SampleMeaning::Alpha::Premultiplied}, [&](int y, std::span<glm::vec4> row) {
        const std::uint32_t* from = &packed[y * row.size()];
        for (glm::vec4& pixel : row) {
            pixel = glm::vec4(TIFFGetR(*from), TIFFGetG(*from), TIFFGetB(*from), TIFFGetA(*from)) / 255.F;
            ++from;
        }
    });
}

} // namespace

void decodeTiff(std::string_view bytes, Canvas& canvas) {
    const TiffFile file(bytes);
    if (!canvas.setSize(file.tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH), file.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH)))
        return;
    const auto stated = [&](std::uint32_t tag) -> int { return file.tag<std::uint16_t>(tag); };
    canvas.setOrientation(stated(TIFFTAG_ORIENTATION));
    const int colors = stated(TIFFTAG_PHOTOMETRIC), bits = stated(TIFFTAG_BITSPERSAMPLE);
    if (colors == PHOTOMETRIC_SEPARATED) refuseImageKind("a CMYK TIFF", "convert it to RGB");
    if (TIFFIsCODECConfigured(stated(TIFFTAG_COMPRESSION)) == 0)
        refuseImageKind("a TIFF with an unusual compression", "save it with LZW or ZIP");
    if (stated(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_INT) refuseImageKind("a TIFF of signed numbers");
    if ((colors != PHOTOMETRIC_RGB && colors != PHOTOMETRIC_MINISBLACK) || (bits != 8 && bits != 16 && bits != 32))
        return convertByLibtiff(file, canvas);
    TiffRows rows(file, canvas);
    canvas.paint(rows.meaning(), [&](int y, std::span<glm::vec4> row) { rows.read(y, row); });
}

} // namespace inkfrost
