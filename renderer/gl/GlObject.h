#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace inkfrost {

enum class GlKind { Buffer, VertexArray, Texture, Sampler, Framebuffer, Renderbuffer, Program };

/// Owns one OpenGL object. Its context must be current when it is made and destroyed.
template <GlKind Kind>
class GlObject {
public:
    GlObject() {
        if constexpr (Kind == GlKind::Buffer) glGenBuffers(1, &name_);
        if constexpr (Kind == GlKind::VertexArray) glGenVertexArrays(1, &name_);
        if constexpr (Kind == GlKind::Texture) glGenTextures(1, &name_);
        if constexpr (Kind == GlKind::Sampler) glGenSamplers(1, &name_);
        if constexpr (Kind == GlKind::Framebuffer) glGenFramebuffers(1, &name_);
        if constexpr (Kind == GlKind::Renderbuffer) glGenRenderbuffers(1, &name_);
        if constexpr (Kind == GlKind::Program) name_ = glCreateProgram();
    }
    ~GlObject() {
        if constexpr (Kind == GlKind::Buffer) glDeleteBuffers(1, &name_);
        if constexpr (Kind == GlKind::VertexArray) glDeleteVertexArrays(1, &name_);
        if constexpr (Kind == GlKind::Texture) glDeleteTextures(1, &name_);
        if constexpr (Kind == GlKind::Sampler) glDeleteSamplers(1, &name_);
        if constexpr (Kind == GlKind::Framebuffer) glDeleteFramebuffers(1, &name_);
        if constexpr (Kind == GlKind::Renderbuffer) glDeleteRenderbuffers(1, &name_);
        if constexpr (Kind == GlKind::Program) glDeleteProgram(name_);
    }
    GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }

    GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
};

inline GLint glInteger(GLenum query) {
    GLint value = 0;
    glGetIntegerv(query, &value);
    return value;
}

inline void setEnabled(GLenum capability, bool enabled) {
    if (enabled)
        glEnable(capability);
    else
        glDisable(capability);
}

} // namespace inkfrost
