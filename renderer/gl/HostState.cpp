#include "renderer/gl/HostState.h"

#include <algorithm>

namespace inkfrost {
namespace {

constexpr std::array<GLenum, 6> kPixelLayout{GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS,
                                             GL_PACK_ROW_LENGTH,   GL_PACK_SKIP_ROWS,   GL_PACK_SKIP_PIXELS};
constexpr std::array<GLenum, 2> kPixelAlignment{GL_UNPACK_ALIGNMENT, GL_PACK_ALIGNMENT};

} // namespace

HostState::HostState() : scissor_(glIsEnabled(GL_SCISSOR_TEST) == GL_TRUE) {
    const auto save = [this](GLenum query) { integers_.emplace_back(query, glInteger(query)); };
    for (const GLenum query : {GL_DRAW_FRAMEBUFFER_BINDING,
                               GL_READ_FRAMEBUFFER_BINDING,
                               GL_RENDERBUFFER_BINDING,
                               GL_CURRENT_PROGRAM,
                               GL_VERTEX_ARRAY_BINDING,
                               GL_ARRAY_BUFFER_BINDING,
                               GL_PIXEL_PACK_BUFFER_BINDING,
                               GL_PIXEL_UNPACK_BUFFER_BINDING,
                               GL_ACTIVE_TEXTURE,
                               GL_DEPTH_FUNC,
                               GL_DEPTH_WRITEMASK,
                               GL_CULL_FACE_MODE,
                               GL_FRONT_FACE,
                               GL_BLEND_SRC_RGB,
                               GL_BLEND_DST_RGB,
                               GL_BLEND_SRC_ALPHA,
                               GL_BLEND_DST_ALPHA,
                               GL_BLEND_EQUATION_RGB,
                               GL_BLEND_EQUATION_ALPHA,
                               GL_PATCH_VERTICES})
        save(query);
    for (const GLenum query : kPixelLayout) {
        save(query);
        glPixelStorei(query, 0);
    }
    for (const GLenum query : kPixelAlignment) {
        save(query);
        glPixelStorei(query, 4);
    }
    for (const GLenum capability : {GL_DEPTH_TEST, GL_MULTISAMPLE, GL_CULL_FACE, GL_BLEND, GL_SCISSOR_TEST, GL_DITHER,
                                    GL_DEPTH_CLAMP, GL_FRAMEBUFFER_SRGB, GL_POLYGON_OFFSET_FILL, GL_PRIMITIVE_RESTART,
                                    GL_SAMPLE_ALPHA_TO_COVERAGE, GL_RASTERIZER_DISCARD}) {
        switches_.emplace_back(capability, glIsEnabled(capability) == GL_TRUE);
        setEnabled(capability, capability == GL_DEPTH_TEST || capability == GL_MULTISAMPLE);
    }
    glGetIntegerv(GL_VIEWPORT, &viewport_.x);
    glGetIntegerv(GL_POLYGON_MODE, polygonMode_.data());
    glGetBooleanv(GL_COLOR_WRITEMASK, colorMask_.data());

    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

HostState::~HostState() {
    bindTarget();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, saved(GL_READ_FRAMEBUFFER_BINDING));
    glBindRenderbuffer(GL_RENDERBUFFER, saved(GL_RENDERBUFFER_BINDING));
    glUseProgram(saved(GL_CURRENT_PROGRAM));
    glBindVertexArray(saved(GL_VERTEX_ARRAY_BINDING));
    glBindBuffer(GL_ARRAY_BUFFER, saved(GL_ARRAY_BUFFER_BINDING));
    glBindBuffer(GL_PIXEL_PACK_BUFFER, saved(GL_PIXEL_PACK_BUFFER_BINDING));
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, saved(GL_PIXEL_UNPACK_BUFFER_BINDING));
    glActiveTexture(saved(GL_ACTIVE_TEXTURE));
    glDepthFunc(saved(GL_DEPTH_FUNC));
    glDepthMask(saved(GL_DEPTH_WRITEMASK));
    glCullFace(saved(GL_CULL_FACE_MODE));
    glFrontFace(saved(GL_FRONT_FACE));
    glBlendFuncSeparate(saved(GL_BLEND_SRC_RGB), saved(GL_BLEND_DST_RGB), saved(GL_BLEND_SRC_ALPHA),
                        saved(GL_BLEND_DST_ALPHA));
    glBlendEquationSeparate(saved(GL_BLEND_EQUATION_RGB), saved(GL_BLEND_EQUATION_ALPHA));
    glPatchParameteri(GL_PATCH_VERTICES, saved(GL_PATCH_VERTICES));
    for (const GLenum query : kPixelLayout) glPixelStorei(query, saved(query));
    for (const GLenum query : kPixelAlignment) glPixelStorei(query, saved(query));
    for (const auto& [capability, enabled] : switches_) setEnabled(capability, enabled);
    glPolygonMode(GL_FRONT_AND_BACK, polygonMode_[0]);
    glColorMask(colorMask_[0], colorMask_[1], colorMask_[2], colorMask_[3]);
}

void HostState::bindTarget() const {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, saved(GL_DRAW_FRAMEBUFFER_BINDING));
    glViewport(viewport_.x, viewport_.y, viewport_.z, viewport_.w);
    setEnabled(GL_SCISSOR_TEST, scissor_);
}

GLint HostState::saved(GLenum query) const {
    return std::find_if(integers_.begin(), integers_.end(), [&](const auto& each) { return each.first == query; })
        ->second;
}

} // namespace inkfrost
