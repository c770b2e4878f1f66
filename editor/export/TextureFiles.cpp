#include "editor/export/TextureFiles.h"

#include "renderer/support/Files.h"

namespace inkfrost {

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
    if (compiled.program.uniforms[uniform].port->type == ValueType::Texture)
        return text.empty() ? text : ofFile(fromUtf8(text));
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
