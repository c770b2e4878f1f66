#include <webp/demux.h>

#include <memory>

#include "renderer/scene/codecs/Decoders.h"

namespace inkfrost {

void decodeWebp(std::string_view bytes, Canvas& canvas) {
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    WebPDemuxState state{};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> chunks(WebPDemuxPartial(&data, &state),
                                                                          WebPDemuxDelete);
    if (state == WEBP_DEMUX_PARSE_ERROR) refuseDamagedImage("its chunks do not add up");
    if (!chunks || state == WEBP_DEMUX_PARSING_HEADER) refuseCutOffImage();
    const auto stated = [&](WebPFormatFeature feature) { return WebPDemuxGetI(chunks.get(), feature); };
    if ((stated(WEBP_FF_FORMAT_FLAGS) & ANIMATION_FLAG) != 0)
        refuseImageKind("an animated WebP", "save one frame of it");
    if (!canvas.setSize(stated(WEBP_FF_CANVAS_WIDTH), stated(WEBP_FF_CANVAS_HEIGHT))) return;
    if (state != WEBP_DEMUX_DONE) refuseCutOffImage();

    std::vector<Color>& pixels = canvas.eightBits().pixels;
    if (WebPDecodeRGBAInto(data.bytes, data.size, &pixels[0].r, pixels.size() * 4, canvas.width() * 4) == nullptr)
        refuseDamagedImage("its pixels cannot be unpacked");
    if (WebPChunkIterator exif{}; WebPDemuxGetChunk(chunks.get(), "EXIF", 1, &exif) != 0) {
        canvas.setOrientation(exifOrientation({reinterpret_cast<const char*>(exif.chunk.bytes), exif.chunk.size}));
        WebPDemuxReleaseChunkIterator(&exif);
    }
}

} // namespace inkfrost
