#include "renderer/ramp/RampFiles.h"

#include <algorithm>

#include "renderer/ramp/FormatTools.h"
#include "renderer/ramp/Formats.h"
#include "renderer/ramp/Sampling.h"
#include "renderer/scene/ImageCodec.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr std::size_t kMaxRampFileSize = 32 * kMegabyte;
constexpr int kDefaultStripWidth = 256;

struct RampReader {
    std::string extension;
    RampFile (*parse)(std::string_view);
};

std::vector<RampReader> rampReaders() {
    std::vector<RampReader> readers{{".inkramp", parseInkramp},       {".ggr", parseGimpGradient},
                                    {".gpl", parseGimpPalette},       {".grd", parsePhotoshopGradients},
                                    {".aco", parsePhotoshopSwatches}, {".ase", parseSwatchExchange},
                                    {".hex", parseHexList},           {".txt", parseHexList}};
    for (const std::string& extension : imageExtensions()) readers.push_back({extension, parseImageStrip});
    return readers;
}

int ownWidthOf(const Ramp& ramp) {
    std::size_t width = 0;
    for (const RampRow& row : ramp.rows) {
        if (!row.stops.empty() || !row.paint) return kDefaultStripWidth;
        width = std::max(width, row.paint->pixels.size());
    }
    return static_cast<int>(width);
}

// One colour for each band, if that is all that the row is made of.
std::optional<std::vector<Color>> flatBandColors(const RampRow& row) {
    std::vector<Color> colors;
    const auto& stops = row.stops;
    if (row.paint) {
        const auto& pixels = row.paint->pixels;
        for (std::size_t start = 0, end = 0; start < pixels.size(); start = end) {
            while (end < pixels.size() && pixels[end] == pixels[start]) ++end;
            if (!stops.empty() || (end - start < 2 && !row.paint->nearest)) return std::nullopt;
            colors.push_back(toColor(fromPaintPixel(pixels[start])));
        }
        return colors;
    }
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const bool last = i + 1 == stops.size(), constant = stops[i].interpolation == Interpolation::Constant;
        const bool fades = !last && !constant && stops[i + 1].position > stops[i].position;
        if (fades && (stops[i + 1].color != stops[i].color || row.blend == BlendSpace::HsvLong)) return std::nullopt;
        const bool hasWidth = (last ? 1 : stops[i + 1].position) > (i == 0 ? 0 : stops[i].position);
        // A palette may repeat a colour, but the two stops at the ends of one band are not two colours.
        if (hasWidth && (constant || colors.empty() || colors.back() != stops[i].color))
            colors.push_back(stops[i].color);
    }
    return colors;
}

std::vector<Color> paletteOf(const RampRow& row, int count) {
    const auto bands = flatBandColors(row);
    std::vector<Color> colors = bands ? *bands : bake({.rows = {row}}, count).pixels;
    if (std::ssize(colors) > kMaxRampStops)
        throw Error("it would have more than the limit of " + std::to_string(kMaxRampStops) + " colours");
    return colors;
}

} // namespace

const std::vector<std::string>& readableRampExtensions() {
    static const auto extensions = [] {
        std::vector<std::string> list;
        for (const RampReader& reader : rampReaders()) list.push_back(reader.extension);
        return list;
    }();
    return extensions;
}

const std::vector<std::string>& writableRampExtensions() {
    static const std::vector<std::string> extensions{".png", ".ggr", ".gpl", ".hex", ".txt", ".inkramp"};
    return extensions;
}

RampFile loadRampFile(const std::filesystem::path& file) {
    for (const RampReader& reader : rampReaders()) {
        if (reader.extension != extensionOf(file)) continue;
        RampFile contents = parseFile(file, kMaxRampFileSize, reader.parse);
        for (NamedRamp& ramp : contents.ramps)
            if (trimmed(ramp.name).empty()) ramp.name = toUtf8(file.stem());
        return contents;
    }
    failOn(file, "ramps cannot be read from this kind of file; use one of " + joined(readableRampExtensions(), " "));
}

Ramp loadRamp(const std::filesystem::path& file) {
    return loadRampFile(file).ramps.front().ramp;
}

RampFile parseRampText(std::string_view text) {
    if (text.size() > kMaxRampFileSize) throw Error("it is larger than the limit of 32 MB");
    const std::string first = lowerCase(LineReader(text).next().value_or("").substr(0, 16));
    if (first.starts_with('{')) return parseInkramp(text);
    if (first == "gimp gradient") return parseGimpGradient(text);
    return first == "gimp palette" ? parseGimpPalette(text) : parseHexList(text);
}

bool holdsRows(const std::filesystem::path& file) {
    return extensionOf(file) == ".png" || extensionOf(file) == ".inkramp";
}

std::string encodeRampFile(const NamedRamp& ramp, const std::filesystem::path& file, const RampWriting& options) {
    const std::string extension = extensionOf(file);
    RampWriting sized = options;
    if (sized.width <= 0) sized.width = ownWidthOf(ramp.ramp);
    try {
        if (ramp.ramp.rows.empty()) throw Error("the ramp has no rows");
        if (sized.width > kMaxPaintWidth)
            throw Error("it would be wider than the limit of " + std::to_string(kMaxPaintWidth) + " pixels");
        const RampRow& row = ramp.ramp.rows.front();
        if (extension == ".png") return encodePngStrip(ramp.ramp, sized);
        if (extension == ".ggr") return encodeGimpGradient(ramp.name, row);
        if (extension == ".gpl") return encodeGimpPalette(ramp.name, paletteOf(row, sized.width));
        if (extension == ".hex" || extension == ".txt") return encodeHexList(paletteOf(row, sized.width));
        if (extension == ".inkramp") return encodeInkramp(ramp);
        throw Error("ramps cannot be written to this kind of file; use one of " +
                    joined(writableRampExtensions(), " "));
    } catch (const Error& error) {
        failOn(file, error.what());
    }
}

} // namespace inkfrost
