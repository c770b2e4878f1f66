#include "renderer/gl/TextureCache.h"

#include <algorithm>

#include "renderer/scene/ImageCodec.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

constexpr int kRampFramesKept = 8;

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

std::shared_ptr<const Image> TextureCache::readOnce(const std::filesystem::path& path) {
    const auto [entry, isNew] = files_.try_emplace(path);
    try {
        if (isNew) entry->second = std::make_shared<const Image>(loadImage(path));
    } catch (const Error& error) {
        notices_.emplace_back(error.what());
    }
    return entry->second;
}

const TextureCache::Texture& TextureCache::file(const std::filesystem::path& path) {
    return image(source_ ? source_(path) : readOnce(path), toUtf8(path));
}

const TextureCache::Texture& TextureCache::ofModel(const MeshTexture& texture) {
    return texture.image ? image(texture.image, "an embedded texture") : file(texture.file);
}

const TextureCache::Texture& TextureCache::image(const std::shared_ptr<const Image>& image, const std::string& name) {
    if (!image || image->pixels.empty()) return this->image(placeholder_, {});
    const auto found = images_.find(image.get());
    if (found != images_.end() && !found->second.image.expired()) return found->second.texture;

    const int limit = glInteger(GL_MAX_TEXTURE_SIZE);
    std::optional<Image> smaller;
    if (std::max(image->width, image->height) > limit) {
        smaller = scaledDown(*image, limit);
        notices_.push_back(name + ": scaled down to " + std::to_string(limit) +
                           " pixels, the most that this GPU takes");
    }
    ImageEntry entry{image, upload(smaller ? *smaller : *image, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR, GL_REPEAT)};
    glGenerateMipmap(GL_TEXTURE_2D);
    ++statistics_.textureUploads;
    return images_.insert_or_assign(image.get(), std::move(entry)).first->second.texture;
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

TextureCache::Texture TextureCache::upload(const Image& image, GLint minification, GLint magnification, GLint wrap) {
    Texture texture{.serial = ++uploads_};
    glBindTexture(GL_TEXTURE_2D, texture.object.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minification);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnification);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

void TextureCache::collect() {
    std::erase_if(images_, [](const auto& entry) { return entry.second.image.expired(); });
    std::erase_if(ramps_,
                  [&](const RampEntry& entry) { return statistics_.frames - entry.lastFrame > kRampFramesKept; });
}

} // namespace inkfrost
