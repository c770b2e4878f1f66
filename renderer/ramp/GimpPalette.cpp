#include "renderer/ramp/FormatTools.h"
#include "renderer/ramp/Formats.h"
#include "renderer/support/Text.h"

namespace inkfrost {

RampFile parseGimpPalette(std::string_view text) {
    LineReader lines(text);
    if (lowerCase(lines.next().value_or("")) != "gimp palette") throw Error("it does not start with \"GIMP Palette\"");
    std::string name;
    std::vector<Color> colors;
    int channels = 3;
    while (const auto line = lines.next()) {
        const std::string lower = lowerCase(*line);
        if (lower.starts_with("name:")) {
            name = trimmed(line->substr(5));
        } else if (lower.starts_with("channels:")) { // Aseprite adds this.
            channels = lower.ends_with("rgba") ? 4 : 3;
        } else if (!lower.starts_with('#') && !lower.starts_with("columns:")) {
            glm::vec4 color(1);
            std::string_view rest = *line;
            for (int channel = 0; channel < channels; ++channel) {
                const float number = parseNumber(takeWord(rest)).value_or(-1);
                if (number < 0 || number > 255)
                    lines.fail("expected red, green and blue from 0 to 255, with spaces between, not " +
                               excerptOf(*line));
                color[channel] = number / 255;
            }
            addPaletteColor(colors, color);
        }
    }
    return {{paletteRamp(name, colors)}};
}

std::string encodeGimpPalette(std::string_view name, const std::vector<Color>& colors) {
    std::string text = "GIMP Palette\nName: " + singleLine(name) + "\n#\n";
    for (const Color color : colors) {
        for (const int channel : {color.r, color.g, color.b}) {
            const std::string number = std::to_string(channel);
            text.append(3 - number.size(), ' ').append(number) += ' ';
        }
        text.back() = '\t';
        text += toHex({color.r, color.g, color.b}).substr(1) + '\n';
    }
    return text;
}

} // namespace inkfrost
