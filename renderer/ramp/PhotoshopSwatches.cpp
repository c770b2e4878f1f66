#include "renderer/ramp/FormatTools.h"
#include "renderer/ramp/Formats.h"

namespace inkfrost {

// Most files hold the colours twice: as version 1, then with names as version 2. Whichever is first will do.
RampFile parsePhotoshopSwatches(std::string_view bytes) {
    ByteReader reader(bytes);
    const int version = reader.u16();
    if (version != 1 && version != 2) throw Error("it is not a Photoshop swatch file of version 1 or 2");
    std::vector<Color> colors;
    int spotColors = 0;
    for (int left = reader.u16(); left > 0; --left) {
        if (const auto color = readPhotoshopColor(reader))
            addPaletteColor(colors, {*color, 1});
        else
            ++spotColors;
        if (version == 2) reader.bytes(std::size_t{2} * reader.u32());
    }
    if (spotColors == 0) return {{paletteRamp({}, colors)}};
    if (colors.empty()) throw Error("it holds only spot colours from an ink book; convert them to RGB in Photoshop");
    return {{paletteRamp({}, colors)}, {"spot colours from an ink book were left out: " + std::to_string(spotColors)}};
}

} // namespace inkfrost
