#include "editor/export/TextureFiles.h"

#include "renderer/mask/Mask.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

Image pictureOfMask(const Mask& mask) {
    Image image(mask.side, mask.side);
    for (int y = 0; y < mask.side; ++y)
        for (int x = 0; x < mask.side; ++x) image.at(x, y) = {mask.at(x, y), mask.at(x, y), mask.at(x, y)};
    return image;
}

} // namespace

std::string TextureFiles::add(const std::string& identity, std::string_view name,
                              const std::function<Image()>& pixels) {
    std::string& path = paths_[identity];
    if (path.empty()) {
        path = folder_ + stems_.fileStem(name, "texture") + ".png";
        files_[path] = encodePng(pixels());
    }
    return path;
}

std::string TextureFiles::ofUniform(const CompiledMaterial& compiled, std::size_t uniform) {
    const std::string& text = compiled.values.at(uniform).text;
    const Uniform& input = compiled.program.uniforms[uniform];
    if (const auto held = compiled.material->masks.find(text); held != compiled.material->masks.end()) {
        if (input.port->role == "mask" && !paintedMasks_) return {};
        return add("mask " + compiled.stem + ' ' + text,
                   compiled.stem + ' ' + (input.parameter.empty() ? input.input.node : input.parameter),
                   [&] { return pictureOfMask(*held->second); });
    }
    if (input.port->type == ValueType::Texture) return text.empty() ? text : ofFile(fromUtf8(text));
    return add("ramp " + compiled.stem + ' ' + text, compiled.stem + ' ' + text,
               [&] { return bake(compiled.material->ramps.at(text)); });
}

std::string TextureFiles::ofModel(const MeshTexture& texture, std::string_view name) {
    if (!texture.image) return texture.empty() ? std::string() : ofFile(texture.file);
    return add("embedded " + std::to_string(reinterpret_cast<std::uintptr_t>(texture.image.get())), name,
               [&] { return *texture.image; });
}

std::string TextureFiles::ofFile(const std::filesystem::path& file) {
    return add("file " + toUtf8(file), toUtf8(file.stem()), [&] { return loadImage(file); });
}

} // namespace inkfrost
