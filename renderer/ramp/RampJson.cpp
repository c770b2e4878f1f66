#include "renderer/ramp/RampJson.h"

#include <algorithm>
#include <charconv>

#include "renderer/ramp/Sampling.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

const std::vector<std::string_view> kInterpolationKeys{"constant", "linear", "smooth"};
const std::vector<std::string_view> kBlendKeys{"srgb", "linear", "oklab", "hsv_short", "hsv_long"};
const std::vector<std::string_view> kPaintFilterKeys{"linear", "nearest"};
// Lines of paint break at fixed pixels, so a stroke changes only the lines that it touches.
constexpr std::size_t kPaintPixelsPerLine = 8;

float shareFromJson(const JsonField& field) {
    const float share = field.number();
    if (share < 0 || share > 1) field.fail("expected a number from 0 to 1");
    return share;
}

RampStop stopFromJson(const JsonField& field) {
    RampStop stop{shareFromJson(field.at("position")), field.at("color").color()};
    if (const auto value = field.find("interpolation"))
        stop.interpolation = static_cast<Interpolation>(value->option(kInterpolationKeys));
    if (const auto value = field.find("midpoint")) stop.midpoint = shareFromJson(*value);
    stop.unknown = field.keysOtherThan({"position", "color", "interpolation", "midpoint"});
    return stop;
}

Json jsonOfStop(const RampStop& stop) {
    Json json{{"position", jsonOf(stop.position)}, {"color", toHex(stop.color)}};
    if (stop.interpolation != Interpolation::Linear)
        json["interpolation"] = kInterpolationKeys[static_cast<int>(stop.interpolation)];
    if (stop.midpoint != 0.5F) json["midpoint"] = jsonOf(stop.midpoint);
    appendUnknown(json, stop.unknown);
    return json;
}

std::optional<unsigned> paintNumber(std::string_view digits, int base) {
    unsigned number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(number) : std::nullopt;
}

std::optional<glm::u16vec4> parsePaintPixel(std::string_view digits) {
    const std::size_t perChannel = digits.size() > 8 ? 4 : 2;
    if (digits.size() != 3 * perChannel && digits.size() != 4 * perChannel) return std::nullopt;
    glm::u16vec4 pixel(65535);
    for (int channel = 0; !digits.empty(); ++channel, digits.remove_prefix(perChannel)) {
        const auto number = paintNumber(digits.substr(0, perChannel), 16);
        if (!number) return std::nullopt;
        pixel[channel] = static_cast<std::uint16_t>(perChannel == 2 ? *number * 257 : *number);
    }
    return pixel;
}

std::string paintPixelText(glm::u16vec4 pixel) {
    const bool eightBit = glm::ivec4(pixel) % 257 == glm::ivec4(0);
    std::string text;
    for (int channel = 0; channel < (pixel.a == 65535 ? 3 : 4); ++channel)
        for (int shift = eightBit ? 4 : 12; shift >= 0; shift -= 4)
            text += "0123456789abcdef"[(pixel[channel] >> shift) & 15];
    return text;
}

std::vector<glm::u16vec4> paintFromJson(const JsonField& field) {
    std::vector<glm::u16vec4> pixels;
    for (const JsonField& line : field.items(kMaxPaintWidth)) {
        const std::string text = line.text();
        for (const std::string_view run : split(text, ' ')) {
            if (run.empty()) continue;
            const std::size_t star = run.find('*');
            const auto pixel = parsePaintPixel(run.substr(0, star));
            const auto count = star == std::string_view::npos ? 1 : paintNumber(run.substr(star + 1), 10).value_or(0);
            if (!pixel || count == 0) line.fail("expected pixels such as \"ff8800 ff880080*12\"");
            if (count > kMaxPaintWidth - pixels.size())
                field.fail("it is wider than the limit of " + std::to_string(kMaxPaintWidth) + " pixels");
            pixels.insert(pixels.end(), count, *pixel);
        }
    }
    if (pixels.empty()) field.fail("it has no pixels");
    return pixels;
}

Json jsonOfPaint(const std::vector<glm::u16vec4>& pixels) {
    std::vector<std::string> lines;
    for (std::size_t start = 0, end = 0, previous = 0; start < pixels.size(); previous = start, start = end) {
        while (end < pixels.size() && pixels[end] == pixels[start]) ++end;
        if (start == 0 || start / kPaintPixelsPerLine != previous / kPaintPixelsPerLine)
            lines.emplace_back();
        else
            lines.back() += ' ';
        lines.back() += paintPixelText(pixels[start]);
        if (end - start > 1) lines.back() += '*' + std::to_string(end - start);
    }
    return lines;
}

RampRow rowFromJson(const JsonField& field) {
    RampRow row;
    if (const auto value = field.find("blend")) row.blend = static_cast<BlendSpace>(value->option(kBlendKeys));
    if (const auto stops = field.find("stops"))
        for (const JsonField& stop : stops->items(kMaxRampStops)) row.stops.push_back(stopFromJson(stop));
    std::stable_sort(row.stops.begin(), row.stops.end(),
                     [](const RampStop& a, const RampStop& b) { return a.position < b.position; });
    const auto filter = field.find("paint_filter");
    const bool nearest = filter && filter->option(kPaintFilterKeys) == 1;
    if (const auto paint = field.find("paint"))
        row.paint = std::make_shared<RampPaint>(RampPaint{paintFromJson(*paint), nearest});
    if (row.stops.empty() && !row.paint) field.fail("a row needs stops or paint");
    row.unknown = field.keysOtherThan({"blend", "stops", "paint", "paint_filter"});
    row.name = takeText(row.unknown, "name");
    return row;
}

Json jsonOfRow(const RampRow& row) {
    Json json = Json::object();
    if (!row.name.empty()) json["name"] = row.name;
    if (row.blend != BlendSpace::Srgb) json["blend"] = kBlendKeys[static_cast<int>(row.blend)];
    for (const RampStop& stop : row.stops) json["stops"].push_back(jsonOfStop(stop));
    if (row.paint) json["paint"] = jsonOfPaint(row.paint->pixels);
    if (row.paint && row.paint->nearest) json["paint_filter"] = kPaintFilterKeys[1];
    appendUnknown(json, row.unknown);
    return json;
}

} // namespace

Ramp rampFromJson(const JsonField& field) {
    Ramp ramp;
    std::size_t paintPixels = 0;
    for (const JsonField& item : field.at("rows").items(kMaxRampRows)) {
        const RampRow& row = ramp.rows.emplace_back(rowFromJson(item));
        paintPixels += row.paint ? row.paint->pixels.size() : 0;
        if (paintPixels > kMaxPaintPixels)
            field.fail("it has more than the limit of " + std::to_string(kMaxPaintPixels) + " painted pixels");
    }
    if (ramp.rows.empty()) field.fail("a ramp needs at least one row");
    if (const auto value = field.find("blend_rows")) ramp.blendRows = value->toggle();
    ramp.unknown = field.keysOtherThan({"rows", "blend_rows"});
    return ramp;
}

Json jsonOf(const Ramp& ramp) {
    Json json{{"rows", Json::array()}};
    for (const RampRow& row : ramp.rows) json["rows"].push_back(jsonOfRow(row));
    if (ramp.blendRows) json["blend_rows"] = true;
    appendUnknown(json, ramp.unknown);
    return json;
}

} // namespace inkfrost
