#pragma once

#include <inkfrost/Renderer.h>

#include <list>

#include "renderer/gl/GlObject.h"
#include "renderer/mask/Mask.h"

namespace inkfrost {

/// What a texture's alpha is to its reader.
struct AlphaUse {
    /// With Opaque it is only data, and the colour under it is kept.
    AlphaMode mode = AlphaMode::Opaque;
    std::uint8_t cutoff = 0;
    /// An image that is opaque throughout gives its brightness as alpha.
    bool orBrightness = false;
    bool operator==(const AlphaUse&) const = default;
};

/// Images and ramps on the GPU. What it returns is good until `collect`.
class TextureCache {
public:
    struct Texture {
        GlObject<GlKind::Texture> object;
        /// Never the same for two uploads, as GL's own names can be.
        int serial = 0;
        /// Its size if its mipmaps hold a cut-out's coverage; otherwise zero.
        glm::vec2 coverageTexels{0};
    };

    TextureCache(Renderer::ImageSource source, Renderer::Statistics& statistics, std::vector<std::string>& notices);

    /// A chequered placeholder if the file cannot be had.
    const Texture& file(const std::filesystem::path& path, AlphaUse use = {});
    /// Null if it is empty, or its file cannot be had.
    const Texture* ofModel(const MeshTexture& texture, AlphaUse use = {});
    const Texture& placeholder();
    /// A sampler object; 0 for the default one.
    GLuint sampler(const TextureSampler& sampler);
    const Texture& ramp(const Ramp& ramp);
    /// After a stroke it uploads only the tiles that have changed.
    const Texture& mask(const std::shared_ptr<const Mask>& mask);
    /// Frees the images that nothing holds any longer, and what else has not been drawn lately.
    void collect();

private:
    struct Form {
        AlphaUse use;
        Texture texture;
        int lastFrame = 0;
    };
    struct ImageEntry {
        std::weak_ptr<const Image> image;
        std::optional<bool> opaque;
        std::list<Form> forms;
        int lastFrame = 0;
    };
    struct RampEntry {
        Ramp ramp;
        Texture texture;
        int lastFrame = 0;
    };
    struct MaskEntry {
        std::shared_ptr<const Mask> mask;
        Texture texture;
        int lastFrame = 0;
    };

    MaskEntry& nearestMaskEntry(const Mask& mask);
    std::shared_ptr<const Image> read(const std::filesystem::path& path);
    const Texture* image(const std::shared_ptr<const Image>& image, const std::string& name, AlphaUse use);
    Texture uploadMipmapped(const Image& image, const std::string& name, AlphaUse use);
    Texture boundTexture(GLint minification, GLint magnification, GLint wrap);
    Texture upload(const Image& image, GLint minification, GLint magnification, GLint wrap);

    Renderer::ImageSource source_;
    Renderer::Statistics& statistics_;
    std::vector<std::string>& notices_;
    std::shared_ptr<const Image> placeholder_;
    std::map<std::filesystem::path, std::shared_ptr<const Image>> files_;
    std::map<const Image*, ImageEntry> images_;
    std::list<RampEntry> ramps_;
    std::list<MaskEntry> masks_;
    std::vector<std::pair<TextureSampler, GlObject<GlKind::Sampler>>> samplers_;
    bool hasStorage_ = epoxy_has_gl_extension("GL_ARB_texture_storage");
    int uploads_ = 0;
};

} // namespace inkfrost
