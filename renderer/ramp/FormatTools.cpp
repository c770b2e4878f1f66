#include "renderer/ramp/FormatTools.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/ramp/ColorModels.h"
#include "renderer/ramp/Operations.h"
#include "renderer/ramp/Sampling.h"
#include "renderer/support/Text.h"

namespace inkfrost {

LineReader::LineReader(std::string_view text) : rest_(text) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) throw Error("it is UTF-16; save it as UTF-8");
    if (text.find('\0') != std::string_view::npos) throw Error("it is not a UTF-8 text file");
    if (text.starts_with("\xef\xbb\xbf")) rest_.remove_prefix(3);
    if (trimmed(rest_).empty()) throw Error("it is empty");
}

std::optional<std::string_view> LineReader::next() {
    while (!rest_.empty()) {
        const std::size_t end = std::min(rest_.find_first_of("\r\n"), rest_.size());
        const std::string_view line = trimmed(rest_.substr(0, end));
        rest_.remove_prefix(std::min(end + (rest_.substr(end, 2) == "\r\n" ? 2 : 1), rest_.size()));
        ++line_;
        if (!line.empty()) return line;
    }
    return std::nullopt;
}

void LineReader::fail(const std::string& cause) const {
    throw Error("line " + std::to_string(line_) + ": " + cause);
}

std::string_view takeWord(std::string_view& text, std::string_view separators) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(word.size());
    return word;
}

std::string excerptOf(std::string_view text) {
    return inQuotes(singleLine(text.substr(0, 32)) + (text.size() > 32 ? "..." : ""));
}

std::string singleLine(std::string_view text) {
    std::string line(text);
    std::replace_if(
        line.begin(), line.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
    return line;
}

NamedRamp paletteRamp(std::string name, const std::vector<Color>& colors) {
    if (colors.empty()) throw Error("it holds no colours");
    return {std::move(name), {.rows = {bandsOf(colors)}}};
}

void addPaletteColor(std::vector<Color>& colors, glm::vec4 srgb) {
    if (std::ssize(colors) == kMaxRampStops)
        throw Error("it has more than the limit of " + std::to_string(kMaxRampStops) + " colours");
    colors.push_back(toColor(srgb));
}

glm::vec3 fromCmyk(glm::vec4 inks) {
    const glm::vec4 paper = 1.F - glm::clamp(inks, 0.F, 1.F);
    return glm::vec3(paper) * paper.w;
}

glm::vec3 fromCieLab(glm::vec3 lab) {
    const auto expand = [](float root) { return root > 6.F / 29 ? root * root * root : (root - 4.F / 29) * 108 / 841; };
    lab = glm::clamp(lab, -200.F, 200.F);
    const float y = (lab.x + 16) / 116;
    const glm::vec3 xyz(0.96422F * expand(y + lab.y / 500), expand(y), 0.82521F * expand(y - lab.z / 200));
    // To sRGB's primaries, with Bradford's adaptation from D50.
    return encodeSrgb({glm::dot(xyz, {3.1338561F, -1.6168667F, -0.4906146F}),
                       glm::dot(xyz, {-0.9787684F, 1.9161415F, 0.0334540F}),
                       glm::dot(xyz, {0.0719453F, -0.2289914F, 1.4052427F})});
}

std::optional<glm::vec3> readPhotoshopColor(ByteReader& reader) {
    enum Space { Rgb = 0, Hsb = 1, Cmyk = 2, Lab = 7, Grey = 8, WideCmyk = 9 };
    const int space = reader.u16();
    glm::vec4 numbers;
    for (int i = 0; i < 4; ++i) numbers[i] = reader.u16();
    const auto withSign = [](float number) { return number < 32768 ? number : number - 65536; };
    switch (space) {
        case Rgb:
            return numbers / 65535.F;
        case Hsb:
            return fromHsv(numbers / 65535.F);
        case Cmyk:
            return fromCmyk(1.F - numbers / 65535.F);
        case Lab:
            return fromCieLab(glm::vec3(numbers.x, withSign(numbers.y), withSign(numbers.z)) / 100.F);
        case Grey:
            return fromCmyk({0, 0, 0, numbers.x / 10000});
        case WideCmyk:
            return fromCmyk(numbers / 10000.F);
        default:
            return std::nullopt;
    }
}

} // namespace inkfrost
