#pragma once

#include <array>
#include <glm/vec4.hpp>
#include <vector>

#include "renderer/gl/GlObject.h"

namespace inkfrost {

/// Puts the host's GL state aside and sets what the renderer assumes; gives it back when destroyed.
/// Bindings of textures and samplers on the texture units are not given back.
class HostState {
public:
    HostState();
    ~HostState();
    HostState(const HostState&) = delete;
    HostState& operator=(const HostState&) = delete;

    /// Binds the host's framebuffer again, with its viewport and scissor.
    void bindTarget() const;
    glm::ivec4 viewport() const { return viewport_; }

private:
    GLint saved(GLenum query) const;

    std::vector<std::pair<GLenum, GLint>> integers_;
    std::vector<std::pair<GLenum, bool>> switches_;
    glm::ivec4 viewport_{0};
    std::array<GLint, 2> polygonMode_{};
    std::array<GLboolean, 4> colorMask_{};
    bool scissor_ = false;
};

} // namespace inkfrost
