#pragma once

#include <inkfrost/Renderer.h>

#include <QImage>
#include <array>

class QOpenGLFramebufferObject;

namespace inkfrost {

struct FrameOrder {
    Scene scene;
    glm::ivec2 size{0};
    float resolution = 1;
    /// Drawn too, at `snapshotSize`, if it is set.
    std::optional<Scene> snapshot;
    glm::ivec2 snapshotSize{0};
};

/// What any work at the easel leaves behind.
struct Outcome {
    enum class Fault { None, Driver, Material, Memory };
    Fault fault = Fault::None;
    std::string cause;
    Renderer::Statistics statistics;
    std::vector<std::string> notices;
};

struct DrawnFrame : Outcome {
    /// With premultiplied alpha. It is left alone until the next frame but one.
    unsigned texture = 0;
    /// Not set if it compiled or uploaded something, since that says nothing of the next frame.
    std::optional<double> milliseconds;
    QImage snapshot;
};

struct ProbedView : Outcome {
    Probe probe;
};

/// The viewport's renderer, and the two textures that it draws into by turns. It needs a current context for as long
/// as it lives, and throws nothing.
class Easel {
public:
    explicit Easel(Renderer::ImageSource images);
    ~Easel();

    DrawnFrame draw(const FrameOrder& order);
    ProbedView probe(const Scene& scene, glm::ivec2 size, const Material* material, std::string_view ramp);

private:
    void attempt(Outcome& outcome, const std::function<void()>& work);
    QImage snapshotOf(const Scene& scene, glm::ivec2 size);

    Renderer::ImageSource images_;
    std::unique_ptr<Renderer> renderer_;
    /// The first is drawn into next.
    std::array<std::unique_ptr<QOpenGLFramebufferObject>, 2> canvases_;
};

} // namespace inkfrost
