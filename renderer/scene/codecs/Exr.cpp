#include <ImfChannelList.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfRgbaFile.h>
#include <ImfVersion.h>

#include <set>

#include "renderer/scene/codecs/ByteStream.h"
#include "renderer/scene/codecs/Decoders.h"
#include "renderer/support/ByteReader.h"

namespace inkfrost {
namespace {

class ExrStream : public Imf::IStream {
public:
    explicit ExrStream(ByteStream& stream) : IStream(""), stream_(stream) {}
    bool read(char* to, int size) override {
        if (stream_.read(to, size) < static_cast<std::size_t>(size)) refuseCutOffImage();
        return stream_.left() > 0;
    }
    std::uint64_t tellg() override { return stream_.position; }
    void seekg(std::uint64_t position) override { stream_.position = position; }

private:
    ByteStream& stream_;
};

/// The layer that holds the picture: the one with no name, or else Blender's combined pass, or else the only one.
std::string pictureLayer(const Imf::ChannelList& channels) {
    const auto hasColor = [&](const std::string& prefix) {
        return channels.findChannel(prefix + "R") != nullptr || channels.findChannel(prefix + "Y") != nullptr;
    };
    if (hasColor("")) return "";
    std::set<std::string> layers;
    channels.layers(layers);
    for (const std::string& layer : layers)
        if ((layer.ends_with("Combined") || layers.size() == 1) && hasColor(layer + '.')) return layer;
    refuseImageKind("an EXR with no main RGB or grey layer", "save the layer that you want as an EXR of its own");
}

void readExr(ByteStream& bytes, Canvas& canvas) {
    ByteReader start(bytes.bytes.substr(4), std::endian::little);
    int version = static_cast<int>(start.u32());
    if (Imf::isNonImage(version)) refuseImageKind("a deep EXR", "save it flattened");
    // The header is read apart first, since opening the file allocates by the size that it states.
    ExrStream stream(bytes);
    stream.seekg(8);
    Imf::Header header;
    header.readFrom(stream, version);
    const Imath::Box2i window = header.dataWindow();
    if (!canvas.setSize(std::int64_t{window.max.x} - window.min.x + 1, std::int64_t{window.max.y} - window.min.y + 1))
        return;

    stream.seekg(0);
    Imf::RgbaInputFile file(stream, pictureLayer(header.channels()), 0);
    std::vector<Imf::Rgba> halves(canvas.width());
    file.setFrameBuffer(halves.data() - window.min.x, 1, 0);
    const bool redAlone = (file.channels() & ~Imf::WRITE_A) == Imf::WRITE_R;
    canvas.paint({.grey = redAlone, .linear = true, .alpha = SampleMeaning::Alpha::Premultiplied},
                 [&](int y, std::span<glm::vec4> row) {
                     file.readPixels(window.min.y + y);
                     std::ranges::transform(halves, row.begin(), [](const Imf::Rgba& pixel) {
                         return glm::vec4(pixel.r, pixel.g, pixel.b, pixel.a);
                     });
                 });
}

} // namespace

void decodeExr(std::string_view bytes, Canvas& canvas) {
    ByteStream stream{bytes};
    try {
        readExr(stream, canvas);
    } catch (const Error&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        if (stream.ranOut) refuseCutOffImage();
        refuseDamagedImage(error.what());
    }
}

} // namespace inkfrost
