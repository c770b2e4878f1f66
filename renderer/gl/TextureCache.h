#pragma once

#include <inkfrost/Renderer.h>

#include <list>

#include "renderer/gl/GlObject.h"

namespace inkfrost {

/// Images and ramps on the GPU. What it returns is good until `collect`.
class TextureCache {
public:
    struct Texture {
        GlObject<GlKind::Texture> object;
        /// Never the same for two uploads, as GL's own names can be.
        int serial = 0;
    };

    TextureCache(Renderer::ImageSource source, Renderer::Statistics& statistics, std::vector<std::string>& notices);

    /// A chequered placeholder if the file cannot be had.
    const Texture& file(const std::filesystem::path& path);
    const Texture& ofModel(const MeshTexture& texture);
    const Texture& ramp(const Ramp& ramp);
    /// Frees the images that nothing holds any longer, and ramps that have not been drawn lately.
    void collect();

private:
    struct ImageEntry {
        std::weak_ptr<const Image> image;
        Texture texture;
    };
    struct RampEntry {
        Ramp ramp;
        Texture texture;
        int lastFrame = 0;
    };
    std::shared_ptr<const Image> readOnce(const std::filesystem::path& path);
    const Texture& image(const std::shared_ptr<const Image>& image, const std::string& name);
    Texture upload(const Image& image, GLint minification, GLint magnification, GLint wrap);

    Renderer::ImageSource source_;
    Renderer::Statistics& statistics_;
    std::vector<std::string>& notices_;
    std::shared_ptr<const Image> placeholder_;
    std::map<std::filesystem::path, std::shared_ptr<const Image>> files_;
    std::map<const Image*, ImageEntry> images_;
    std::list<RampEntry> ramps_;
    int uploads_ = 0;
};

} // namespace inkfrost
