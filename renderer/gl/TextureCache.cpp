#include "renderer/gl/TextureCache.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "renderer/gl/TextureUpload.h"
#include "renderer/scene/AlphaMipmaps.h"
#include "renderer/scene/ImageCodec.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

constexpr int kUnusedFramesKept = 8;

Image chequers() {
    constexpr int kSide = 256, kSquare = 16;
    Image image(kSide, kSide, {232, 96, 200});
    for (int y = 0; y < kSide; ++y)
        for (int x = 0; x < kSide; ++x)
            if ((x / kSquare + y / kSquare) % 2 == 0) image.at(x, y) = {72, 64, 84};
    return image;
}

} // namespace

TextureCache::TextureCache(Renderer::ImageSource source, Renderer::Statistics& statistics,
                           std::vector<std::string>& notices)
    : source_(std::move(source)),
      statistics_(statistics),
      notices_(notices),
      placeholder_(std::make_shared<const Image>(chequers())) {}

std::shared_ptr<const Image> TextureCache::read(const std::filesystem::path& path) {
    if (source_) return source_(path);
    const auto [entry, isNew] = files_.try_emplace(path);
    try {
        if (isNew) entry->second = std::make_shared<const Image>(loadImage(path));
    } catch (const Error& error) {
        notices_.emplace_back(error.what());
    }
    return entry->second;
}

const TextureCache::Texture& TextureCache::file(const std::filesystem::path& path, AlphaUse use) {
    const Texture* texture = image(read(path), toUtf8(path), use);
    return texture ? *texture : placeholder();
}

const TextureCache::Texture* TextureCache::ofModel(const MeshTexture& texture, AlphaUse use) {
    if (texture.empty()) return nullptr;
    return texture.image ? image(texture.image, "an embedded texture", use)
                         : image(read(texture.file), toUtf8(texture.file), use);
}

const TextureCache::Texture& TextureCache::placeholder() {
    return *image(placeholder_, {}, {});
}

const TextureCache::Texture* TextureCache::image(const std::shared_ptr<const Image>& image, const std::string& name,
                                                 AlphaUse use) {
    if (!image || image->pixels.empty()) return nullptr;
    ImageEntry& entry = images_[image.get()];
    if (entry.image.expired()) entry = {.image = image};
    if (use != AlphaUse{} && !entry.opaque)
        entry.opaque = std::ranges::all_of(image->pixels, [](Color texel) { return texel.a == 255; });
    const bool opaque = entry.opaque.value_or(false);
    use.orBrightness &= opaque;
    if (opaque && !use.orBrightness) use = {};

    auto form = std::ranges::find(entry.forms, use, &Form::use);
    if (form == entry.forms.end()) form = entry.forms.insert(form, {use, uploadMipmapped(*image, name, use)});
    form->lastFrame = entry.lastFrame = statistics_.frames;
    return &form->texture;
}

TextureCache::Texture TextureCache::uploadMipmapped(const Image& image, const std::string& name, AlphaUse use) {
    ++statistics_.textureUploads;
    const int limit = glInteger(GL_MAX_TEXTURE_SIZE);
    std::optional<Image> changed;
    if (std::max(image.width, image.height) > limit) {
        changed = scaledDown(image, limit);
        notices_.push_back(name + ": scaled down to " + std::to_string(limit) +
                           " pixels, the most that this GPU takes");
    }
    if (use == AlphaUse{}) {
        const Image& fitting = changed ? *changed : image;
        Texture texture = upload(fitting, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR, GL_REPEAT);
        makeMipmaps(fitting.width, fitting.height);
        return texture;
    }
    if (!changed) changed = image;
    if (use.orBrightness)
        for (Color& texel : changed->pixels) texel.a = (54 * texel.r + 183 * texel.g + 19 * texel.b) >> 8;
    const bool cuts = use.mode == AlphaMode::Cutout;
    const std::vector<Image> levels =
        alphaMipmaps(std::move(*changed), cuts ? std::optional(use.cutoff) : std::nullopt);
    Texture texture = upload(levels[0], GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR, GL_REPEAT);
    for (GLint level = 1; level < std::ssize(levels); ++level) uploadLevel(level, levels[level]);
    if (cuts) texture.coverageTexels = {levels[0].width, levels[0].height};
    return texture;
}

GLuint TextureCache::sampler(const TextureSampler& sampler) {
    if (sampler == TextureSampler{}) return 0;
    for (const auto& [known, object] : samplers_)
        if (known == sampler) return object.name();
    const GLuint name = samplers_.emplace_back(sampler, GlObject<GlKind::Sampler>()).second.name();
    constexpr std::array kWraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    constexpr std::array kFilters{GL_LINEAR, GL_NEAREST}, kMipmapped{GL_LINEAR_MIPMAP_LINEAR, GL_NEAREST_MIPMAP_LINEAR};
    const auto index = [](auto option) { return static_cast<std::size_t>(option); };
    glSamplerParameteri(name, GL_TEXTURE_WRAP_S, kWraps[index(sampler.wrapU)]);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_T, kWraps[index(sampler.wrapV)]);
    glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, kFilters[index(sampler.magnification)]);
    glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER,
                        (sampler.mipmaps ? kMipmapped : kFilters)[index(sampler.minification)]);
    return name;
}

const TextureCache::Texture& TextureCache::ramp(const Ramp& ramp) {
    auto found = std::find_if(ramps_.begin(), ramps_.end(), [&](const RampEntry& entry) { return entry.ramp == ramp; });
    if (found == ramps_.end()) {
        found = ramps_.insert(ramps_.begin(), {ramp, upload(bake(ramp), GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE)});
        ++statistics_.rampUploads;
    }
    found->lastFrame = statistics_.frames;
    return found->texture;
}

// The one that shares most tiles among those that this frame has not used, or else a new one.
TextureCache::MaskEntry& TextureCache::nearestMaskEntry(const Mask& mask) {
    MaskEntry* nearest = nullptr;
    int most = 0;
    for (MaskEntry& entry : masks_) {
        if (entry.lastFrame == statistics_.frames || entry.mask->side != mask.side) continue;
        const int shared = std::inner_product(mask.tiles.begin(), mask.tiles.end(), entry.mask->tiles.begin(), 0,
                                              std::plus(), std::equal_to());
        if (shared <= most) continue;
        most = shared;
        nearest = &entry;
    }
    if (nearest) return *nearest;
    MaskEntry& added = masks_.emplace_back(MaskEntry{nullptr, boundTexture(GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE)});
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, mask.side, mask.side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_G, GL_RED);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_B, GL_RED);
    ++statistics_.textureUploads;
    return added;
}

const TextureCache::Texture& TextureCache::mask(const std::shared_ptr<const Mask>& mask) {
    const auto same = std::ranges::find(masks_, mask, &MaskEntry::mask);
    MaskEntry& entry = same != masks_.end() ? *same : nearestMaskEntry(*mask);
    entry.lastFrame = statistics_.frames;
    if (entry.mask == mask) return entry.texture;
    glBindTexture(GL_TEXTURE_2D, entry.texture.object.name());
    glPixelStorei(GL_UNPACK_ROW_LENGTH, Mask::kTileSide);
    for (int y = 0; y < mask->side; y += Mask::kTileSide) {
        for (int x = 0; x < mask->side; x += Mask::kTileSide) {
            const std::size_t tile = mask->tileOf(x, y);
            if (entry.mask && entry.mask->tiles[tile] == mask->tiles[tile]) continue;
            const glm::ivec2 size = glm::min(mask->side - glm::ivec2(x, y), Mask::kTileSide);
            glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, size.x, size.y, GL_RED, GL_UNSIGNED_BYTE,
                            mask->tiles[tile]->data());
        }
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    entry.mask = mask;
    entry.texture.serial = ++uploads_;
    return entry.texture;
}

TextureCache::Texture TextureCache::boundTexture(GLint minification, GLint magnification, GLint wrap) {
    Texture texture{.serial = ++uploads_};
    glBindTexture(GL_TEXTURE_2D, texture.object.name());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minification);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnification);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

TextureCache::Texture TextureCache::upload(const Image& image, GLint minification, GLint magnification, GLint wrap) {
    Texture texture = boundTexture(minification, magnification, wrap);
    allocateLevels(image.width, image.height, minification == GL_LINEAR_MIPMAP_LINEAR, hasStorage_);
    uploadLevel(0, image);
    return texture;
}

void TextureCache::collect() {
    std::erase_if(images_, [](const auto& entry) { return entry.second.image.expired(); });
    for (auto& image : images_)
        std::erase_if(image.second.forms,
                      [&](const Form& form) { return image.second.lastFrame - form.lastFrame > kUnusedFramesKept; });
    const auto isIdle = [&](const auto& entry) { return statistics_.frames - entry.lastFrame > kUnusedFramesKept; };
    std::erase_if(ramps_, isIdle);
    std::erase_if(masks_, isIdle);
}

} // namespace inkfrost
