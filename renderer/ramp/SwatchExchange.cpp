#include "renderer/ramp/FormatTools.h"
#include "renderer/ramp/Formats.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr int kAseColor = 0x0001, kAseGroupStart = 0xc001, kAseGroupEnd = 0xc002;

glm::vec3 readAseColor(ByteReader& block) {
    const std::string model = lowerCase(block.bytes(4));
    const int count = model == "cmyk" ? 4 : model == "gray" ? 1 : 3;
    if (count == 3 && model != "rgb " && model != "lab ")
        throw Error("its colour model " + excerptOf(model) + " is not RGB, CMYK, Lab or grey");
    glm::vec4 numbers(0);
    for (int i = 0; i < count; ++i) numbers[i] = block.f32();
    if (model == "cmyk") return fromCmyk(numbers);
    if (model == "lab ") return fromCieLab({numbers.x * 100, numbers.y, numbers.z});
    return model == "gray" ? glm::vec3(numbers.x) : glm::vec3(numbers);
}

} // namespace

// The first ramp has all of the colours; each group that is only a part of them follows.
RampFile parseSwatchExchange(std::string_view bytes) {
    if (!bytes.starts_with("ASEF")) throw Error("it is not an Adobe swatch exchange file");
    ByteReader reader(bytes.substr(4));
    if (const int version = reader.u16(); version != 1)
        throw Error("it is of version " + std::to_string(version) + ", and only version 1 can be read");
    reader.u16();

    std::vector<Color> colors;
    std::vector<std::pair<std::string, std::vector<Color>>> groups;
    std::optional<std::string> newGroup;
    bool inGroup = false;
    for (std::uint32_t left = reader.u32(); left > 0; --left) {
        const int kind = reader.u16();
        ByteReader block(reader.bytes(reader.u32()));
        if (kind == kAseGroupStart) newGroup = block.utf16(block.u16());
        if (kind == kAseGroupStart || kind == kAseGroupEnd) inGroup = kind == kAseGroupStart;
        if (kind != kAseColor) continue;
        block.bytes(std::size_t{2} * block.u16());
        addPaletteColor(colors, {readAseColor(block), 1});
        if (!inGroup) continue;
        if (const auto name = std::exchange(newGroup, std::nullopt)) groups.push_back({*name, {}});
        groups.back().second.push_back(colors.back());
    }
    RampFile file{{paletteRamp({}, colors)}};
    for (const auto& [name, members] : groups)
        if (members.size() < colors.size()) file.ramps.push_back(paletteRamp(name, members));
    return file;
}

} // namespace inkfrost
