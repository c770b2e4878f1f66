#include "editor/document/Looks.h"

#include <algorithm>

#include "editor/io/Presets.h"
#include "renderer/support/Files.h"

namespace inkfrost {

bool isShippedPreset(const std::filesystem::path& file) {
    std::error_code unreadable;
    const auto folder = weakly_canonical(presetFolder(), unreadable);
    const auto real = weakly_canonical(file, unreadable);
    return !folder.empty() && std::ranges::mismatch(folder, real).in1 == folder.end();
}

Material withTexturesOf(Material preset, const Material& old) {
    for (const char* name : {"albedo_map", "normal_map"}) {
        const Parameter* from = old.parameter(name);
        Parameter* to = preset.parameter(name);
        if (!from || !to || from->type != ValueType::Texture || to->type != ValueType::Texture) continue;
        const auto& file = std::get<std::string>(from->value);
        if (!file.empty() && !isShippedPreset(fromUtf8(file))) to->value = file;
    }
    return preset;
}

} // namespace inkfrost
