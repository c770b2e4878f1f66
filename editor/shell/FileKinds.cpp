#include "editor/shell/FileKinds.h"

#include <algorithm>

#include "editor/io/Conversions.h"
#include "editor/io/ModelLoader.h"
#include "renderer/ramp/RampFiles.h"
#include "renderer/scene/ImageCodec.h"
#include "renderer/support/Files.h"
#include "renderer/support/Json.h"

namespace inkfrost {
namespace {

bool holdsStage(const std::filesystem::path& file) {
    try {
        const Json json = parseJson(readFile(file, 4 * kMegabyte));
        if (json.contains("format")) return json["format"] == "inkfrost-stage";
        const auto keys = {"camera", "lights", "ambient", "background", "ground", "model", "samples"};
        return std::ranges::any_of(keys, [&](const char* key) { return json.contains(key); });
    } catch (const Error&) {
        // Opening it as a material gives the cause.
        return false;
    }
}

bool isStrip(const std::filesystem::path& file) {
    const glm::i64vec2 size = storedImageSize(file).value_or(glm::i64vec2(0));
    const auto [across, along] = std::minmax({size.x, size.y});
    return across > 0 && (along / across >= 8 || (across == 1 && along > 1));
}

} // namespace

std::vector<std::string> extensionsOf(FileKind kind) {
    switch (kind) {
        case FileKind::Material:
        case FileKind::Stage:
            return {".json"};
        case FileKind::Model:
            return openedModelExtensions();
        case FileKind::Texture:
            return imageExtensions();
        case FileKind::Ramp:
            return readableRampExtensions();
        default:
            return {};
    }
}

FileKind kindOf(const std::filesystem::path& file) {
    const auto is = [extension = extensionOf(file)](FileKind kind) {
        return std::ranges::count(extensionsOf(kind), extension) > 0;
    };
    if (is(FileKind::Material)) return holdsStage(file) ? FileKind::Stage : FileKind::Material;
    if (is(FileKind::Texture)) return isStrip(file) ? FileKind::Ramp : FileKind::Texture;
    if (is(FileKind::Ramp)) return FileKind::Ramp;
    return is(FileKind::Model) ? FileKind::Model : FileKind::Unknown;
}

} // namespace inkfrost
