#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <string>

namespace inkfrost {

class RenderTarget;

/// A bound framebuffer that stands in for a window's. This header names nothing of OpenGL, because epoxy's header
/// and Qt's cannot be in one file.
class OffscreenTarget {
public:
    /// Throws Error if it cannot be that large.
    explicit OffscreenTarget(glm::ivec2 size);
    ~OffscreenTarget();
    OffscreenTarget(const OffscreenTarget&) = delete;
    OffscreenTarget& operator=(const OffscreenTarget&) = delete;

private:
    std::unique_ptr<RenderTarget> target_;
};

/// Waits until all that the current context was asked to draw is drawn.
void finishDrawing();
/// The current context's GPU and driver.
std::string gpuName();

} // namespace inkfrost
