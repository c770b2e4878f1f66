#pragma once

#include "renderer/gl/GlObject.h"

#include <inkfrost/Basics.h>

#include <vector>

namespace inkfrost {

/// An array that shaders read as a `samplerBuffer` of four floats a texel.
class TextureBuffer {
public:
    /// Throws Error if the GPU cannot hold so many.
    template <typename Element>
    void upload(const std::vector<Element>& values, GLenum usage) {
        static_assert(sizeof(Element) % sizeof(glm::vec4) == 0);
        const auto bytes = static_cast<GLsizeiptr>(values.size() * sizeof(Element));
        if (bytes / static_cast<GLsizeiptr>(sizeof(glm::vec4)) > glInteger(GL_MAX_TEXTURE_BUFFER_SIZE))
            throw Error("the model has more joint weights and morph shifts than this GPU can pose");
        glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
        glBufferData(GL_ARRAY_BUFFER, bytes, values.data(), usage);
        glBindTexture(GL_TEXTURE_BUFFER, texture_.name());
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer_.name());
    }

    GLuint texture() const { return texture_.name(); }

private:
    GlObject<GlKind::Buffer> buffer_;
    GlObject<GlKind::Texture> texture_;
};

} // namespace inkfrost
