#include "editor/viewport/Easel.h"

#include <QElapsedTimer>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

#include "editor/io/Conversions.h"

namespace inkfrost {
namespace {

int oneOffWork(const Renderer::Statistics& totals) {
    return totals.programsCompiled + totals.meshUploads + totals.textureUploads;
}

} // namespace

Easel::Easel(Renderer::ImageSource images) : images_(std::move(images)) {}

Easel::~Easel() = default;

void Easel::attempt(Outcome& outcome, const std::function<void()>& work) {
    try {
        if (!renderer_) renderer_ = std::make_unique<Renderer>(images_);
        work();
    } catch (const Error& error) {
        outcome.fault = renderer_ ? Outcome::Fault::Material : Outcome::Fault::Driver;
        outcome.cause = error.what();
    } catch (const std::bad_alloc&) {
        outcome.fault = Outcome::Fault::Memory;
    }
    if (!renderer_) return;
    outcome.statistics = renderer_->statistics();
    outcome.notices = renderer_->takeNotices();
}

DrawnFrame Easel::draw(const FrameOrder& order) {
    DrawnFrame frame;
    attempt(frame, [&] {
        const int workBefore = oneOffWork(renderer_->statistics());
        QElapsedTimer stopwatch;
        stopwatch.start();
        if (order.snapshot) frame.snapshot = snapshotOf(*order.snapshot, order.snapshotSize);
        auto& canvas = canvases_.front();
        if (const QSize size(order.size.x, order.size.y); !canvas || canvas->size() != size)
            canvas = std::make_unique<QOpenGLFramebufferObject>(size, QOpenGLFramebufferObject::Depth);
        if (!canvas->bind()) throw std::bad_alloc();
        renderer_->present(order.scene, order.size, order.resolution);
        // Only a finished picture is safe to read in the window's context. Waiting also gives the frame's true cost.
        QOpenGLContext::currentContext()->functions()->glFinish();
        if (oneOffWork(renderer_->statistics()) == workBefore) frame.milliseconds = stopwatch.nsecsElapsed() / 1e6;
        frame.texture = canvas->texture();
        std::swap(canvases_.front(), canvases_.back());
    });
    return frame;
}

QImage Easel::snapshotOf(const Scene& scene, glm::ivec2 size) {
    try {
        return toQImage(renderer_->picture(scene, size));
    } catch (const Error&) {
        // It was taken of a material that cannot be drawn, which was reported then.
        return toQImage(Image(1, 1, {0, 0, 0, 0}));
    }
}

ProbedView Easel::probe(const Scene& scene, glm::ivec2 size, const Material* material, std::string_view ramp) {
    ProbedView view;
    attempt(view, [&] { view.probe = renderer_->probe(scene, size, material, ramp); });
    return view;
}

} // namespace inkfrost
