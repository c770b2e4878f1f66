#include "renderer/gl/TextureUpload.h"

#include <algorithm>
#include <array>
#include <bit>

namespace inkfrost {
namespace {

constexpr int kStripTexels = 1 << 20;

int stripRows(int width) {
    return kStripTexels / std::max(width, 1);
}

/// Draws one level into the next, and leaves the pass that is under way as it was.
void halveInStrips(GLint level, int width, int height) {
    const GLint read = glInteger(GL_READ_FRAMEBUFFER_BINDING), drawn = glInteger(GL_DRAW_FRAMEBUFFER_BINDING);
    const bool scissored = glIsEnabled(GL_SCISSOR_TEST) == GL_TRUE;
    std::array<GLint, 4> box{};
    glGetIntegerv(GL_SCISSOR_BOX, box.data());

    const GLint texture = glInteger(GL_TEXTURE_BINDING_2D);
    const GlObject<GlKind::Framebuffer> source, target;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source.name());
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, level);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.name());
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, level + 1);
    glEnable(GL_SCISSOR_TEST);
    for (int row = 0; row < height / 2; row += stripRows(width)) {
        glScissor(0, row, width / 2, stripRows(width));
        glBlitFramebuffer(0, 0, width, height, 0, 0, width / 2, height / 2, GL_COLOR_BUFFER_BIT, GL_LINEAR);
        glFinish();
    }

    glScissor(box[0], box[1], box[2], box[3]);
    setEnabled(GL_SCISSOR_TEST, scissored);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, read);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawn);
}

} // namespace

void allocateLevels(int width, int height, bool mipmapped, bool immutable) {
    const int levels = mipmapped ? static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(width, height)))) : 1;
    if (immutable) return glTexStorage2D(GL_TEXTURE_2D, levels, GL_RGBA8, width, height);
    for (GLint level = 0; level < levels; ++level)
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, std::max(width >> level, 1), std::max(height >> level, 1), 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
}

void uploadLevel(GLint level, const Image& image) {
    for (int row = 0; row < image.height; row += stripRows(image.width))
        glTexSubImage2D(GL_TEXTURE_2D, level, 0, row, image.width, std::min(stripRows(image.width), image.height - row),
                        GL_RGBA, GL_UNSIGNED_BYTE, &image.pixels[static_cast<std::size_t>(row) * image.width]);
}

void makeMipmaps(int width, int height) {
    GLint level = 0;
    for (; height >> level > stripRows(width >> level); ++level) halveInStrips(level, width >> level, height >> level);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, level);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 0);
}

} // namespace inkfrost
