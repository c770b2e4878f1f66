#pragma once

#include <optional>
#include "renderer/gl/GlObject.h"
#include "renderer/gl/ShaderProgram.h"

namespace inkfrost {

/// A shader that draws quads from their numbers alone. It is compiled when it is first used.
class Quads {
public:
    /// The name of a file in resources/shaders/viewport.
    explicit Quads(std::string name) : name_(std::move(name)) {}

    const ShaderProgram& use() {
        if (!shader_) shader_.emplace(quadShaders(name_));
        shader_->use();
        return *shader_;
    }

    void draw(std::size_t count) const {
        glDisable(GL_CULL_FACE);
        glBindVertexArray(nothing_.name());
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
    }

private:
    std::string name_;
    std::optional<ShaderProgram> shader_;
    GlObject<GlKind::VertexArray> nothing_;
};

} // namespace inkfrost
