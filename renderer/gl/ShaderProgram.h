#pragma once

#include <glm/mat3x3.hpp>
#include <span>

#include "renderer/gl/GlObject.h"
#include "renderer/shadergen/GlslShaders.h"

namespace inkfrost {

/// A linked program. Setting a uniform that the driver has optimised away does nothing.
class ShaderProgram {
public:
    /// Throws an Error with the driver's log.
    explicit ShaderProgram(const ShaderSources& sources);

    /// The setters need it to be in use.
    void use() const { glUseProgram(program_.name()); }
    void set(std::string_view name, float value) const;
    void set(std::string_view name, const glm::mat3& value) const;
    void set(std::string_view name, std::span<const glm::vec2> values) const;
    void set(std::string_view name, std::span<const glm::vec3> values) const;
    void set(std::string_view name, std::span<const glm::vec4> values) const;
    void set(std::string_view name, std::span<const glm::mat4> values) const;
    template <glm::length_t Size>
    void set(std::string_view name, const glm::vec<Size, float>& value) const {
        set(name, std::span(&value, 1));
    }
    void set(std::string_view name, const glm::mat4& value) const { set(name, std::span(&value, 1)); }

    bool reads(std::string_view name) const { return uniforms_.contains(name); }
    /// Binds a texture, and a sampler object or 0, to the unit that this uniform was given.
    void bind(std::string_view name, GLenum target, GLuint texture, GLuint sampler = 0) const;
    /// A sampler object that stayed bound would change how the host's own textures are read.
    void unbindSamplers() const;

private:
    struct Slot {
        GLint location = -1, unit = -1;
    };
    GLint location(std::string_view name) const;
    void findUniforms();

    GlObject<GlKind::Program> program_;
    std::map<std::string, Slot, std::less<>> uniforms_;
    GLint units_ = 0;
};

} // namespace inkfrost
