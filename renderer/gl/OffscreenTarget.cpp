#include "renderer/gl/OffscreenTarget.h"

#include "renderer/gl/RenderTarget.h"

namespace inkfrost {

OffscreenTarget::OffscreenTarget(glm::ivec2 size) : target_(std::make_unique<RenderTarget>(GL_RGBA8)) {
    target_->bind(size);
}

OffscreenTarget::~OffscreenTarget() = default;

void finishDrawing() {
    glFinish();
}

std::string gpuName() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

} // namespace inkfrost
