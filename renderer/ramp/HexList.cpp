#include "renderer/ramp/FormatTools.h"
#include "renderer/ramp/Formats.h"
#include "renderer/support/Text.h"

namespace inkfrost {

RampFile parseHexList(std::string_view text) {
    LineReader lines(text);
    std::vector<Color> colors;
    bool alphaFirst = false;
    while (auto line = lines.next()) {
        if (line->starts_with(';') && lowerCase(*line).find("paint.net") != std::string::npos) alphaFirst = true;
        if (line->starts_with(';') || line->starts_with("# ") || *line == "#") continue;
        std::string_view rest = line->substr(0, line->find("//"));
        for (std::string_view word; !(word = takeWord(rest, " \t,;\"'[]")).empty();) {
            const bool marked = word.starts_with("0x") || word.starts_with("0X");
            auto color = parseColor(word.substr(marked ? 2 : 0));
            // Three digits with no # are more likely a channel's number.
            if (!color || word.size() == 3) lines.fail(excerptOf(word) + " is not a hex colour such as #ff8800");
            if (alphaFirst && word.size() == 8) color = Color{color->g, color->b, color->a, color->r};
            addPaletteColor(colors, toVector(*color));
        }
    }
    return {{paletteRamp({}, colors)}};
}

std::string encodeHexList(const std::vector<Color>& colors) {
    std::string text;
    for (const Color color : colors) text += toHex(color).substr(1) + '\n';
    return text;
}

} // namespace inkfrost
