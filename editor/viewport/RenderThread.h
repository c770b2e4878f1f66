#pragma once

#include <QSemaphore>
#include <QThread>
#include <deque>

#include "editor/viewport/Easel.h"

class QOffscreenSurface;
class QOpenGLContext;

namespace inkfrost {

/// Keeps an Easel on a thread of its own, in a context that shares textures with the window's. So the window does
/// not wait for compiles, uploads or snow caps.
class RenderThread : public QObject {
public:
    /// `images` is called on the new thread.
    RenderThread(QOpenGLContext& windows, const Renderer::ImageSource& images);
    /// Waits for the work that was started, and drops its results.
    ~RenderThread() override;

    /// Work is done in the order given. `done` gets its result on the caller's thread, from the event loop or `wait`.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        const auto result = std::make_shared<std::invoke_result_t<Work, Easel&>>();
        enqueue([result, work = std::move(work)](Easel& easel) { *result = work(easel); },
                [result, done = std::move(done)] { done(std::move(*result)); });
    }
    bool isIdle() const { return deliveries_.empty(); }
    /// Hands over results as they come, until it is idle or the time is up.
    void wait(QDeadlineTimer deadline);

private:
    void enqueue(std::function<void(Easel&)> work, std::function<void()> delivery);

    QThread thread_;
    std::unique_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<QOpenGLContext> context_;
    std::unique_ptr<Easel> easel_;
    std::deque<std::function<void()>> deliveries_;
    QSemaphore finished_;
};

} // namespace inkfrost
