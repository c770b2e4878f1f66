#include "renderer/gl/DepthMaps.h"

#include <array>

namespace inkfrost {

void DepthMaps::resize(int layers, int side) {
    if (layers == 0 || (layers == std::ssize(contents_) && side == side_)) return;
    contents_.assign(layers, {});
    side_ = side;
    constexpr GLenum kTarget = GL_TEXTURE_2D_ARRAY;
    constexpr std::array<float, 4> kNothingThere{1, 1, 1, 1};
    glBindTexture(kTarget, texture_.name());
    glTexImage3D(kTarget, 0, GL_DEPTH_COMPONENT32F, side, side, layers, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    glTexParameteri(kTarget, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(kTarget, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(kTarget, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glTexParameteri(kTarget, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
    glTexParameterfv(kTarget, GL_TEXTURE_BORDER_COLOR, kNothingThere.data());
    glTexParameteri(kTarget, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(kTarget, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
}

bool DepthMaps::begin(int layer, const std::string& content) {
    if (contents_[layer] == content) return false;
    contents_[layer].clear();
    constexpr float kFarthest = 1;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture_.name(), 0, layer);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, side_, side_);
    glClearBufferfv(GL_DEPTH, 0, &kFarthest);
    return true;
}

void DepthMaps::copyFrom(const DepthMaps& other, int layer) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, other.framebuffer_.name());
    glFramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, other.texture_.name(), 0, layer);
    glBlitFramebuffer(0, 0, side_, side_, 0, 0, side_, side_, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

} // namespace inkfrost
