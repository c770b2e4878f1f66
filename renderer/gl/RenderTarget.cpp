#include "renderer/gl/RenderTarget.h"

#include <inkfrost/Basics.h>

#include <algorithm>

namespace inkfrost {

void RenderTarget::bind(glm::ivec2 size, int samples) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    if (size != size_ || samples != samples_) {
        const std::string picture = "a picture of " + std::to_string(size.x) + 'x' + std::to_string(size.y);
        const int limit = glInteger(GL_MAX_RENDERBUFFER_SIZE);
        if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limit)
            throw Error(picture + " cannot be drawn: each side must be from 1 to " + std::to_string(limit));
        const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
            glBindRenderbuffer(GL_RENDERBUFFER, buffer);
            glRenderbufferStorageMultisample(GL_RENDERBUFFER,
                                             samples > 1 ? std::min(samples, glInteger(GL_MAX_SAMPLES)) : 0, format,
                                             size.x, size.y);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        };
        size_ = {};
        attach(color_.name(), colorFormat_, GL_COLOR_ATTACHMENT0);
        attach(depth_.name(), GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
            throw Error(picture + " does not fit in the graphics memory");
        size_ = size;
        samples_ = samples;
    }
    glViewport(0, 0, size.x, size.y);
}

void RenderTarget::copyOut(glm::ivec2 size) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT,
                      size == size_ ? GL_NEAREST : GL_LINEAR);
}

} // namespace inkfrost
