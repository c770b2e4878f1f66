#include "editor/viewport/RenderThread.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace inkfrost {

RenderThread::RenderThread(QOpenGLContext& windows, const Renderer::ImageSource& images)
    : surface_(std::make_unique<QOffscreenSurface>()),
      context_(std::make_unique<QOpenGLContext>()),
      easel_(std::make_unique<Easel>(images)) {
    context_->setFormat(windows.format());
    context_->setShareContext(&windows);
    context_->create();
    surface_->setFormat(context_->format());
    surface_->create();
    context_->moveToThread(&thread_);
    connect(&thread_, &QThread::started, context_.get(), [this] { context_->makeCurrent(surface_.get()); });
    connect(&thread_, &QThread::finished, context_.get(), [this] {
        easel_.reset();
        context_->doneCurrent();
        context_->moveToThread(thread());
    });
    // A driver's compiler recurses as deep as the graph, and macOS gives a thread only half a megabyte.
    thread_.setStackSize(16 << 20);
    thread_.setObjectName("render");
    thread_.start();
}

RenderThread::~RenderThread() {
    thread_.quit();
    thread_.wait();
}

void RenderThread::enqueue(std::function<void(Easel&)> work, std::function<void()> delivery) {
    deliveries_.push_back(std::move(delivery));
    QMetaObject::invokeMethod(context_.get(), [this, work = std::move(work)] {
        work(*easel_);
        finished_.release();
        QMetaObject::invokeMethod(this, [this] { wait({}); });
    });
}

void RenderThread::wait(QDeadlineTimer deadline) {
    while (!isIdle() && finished_.tryAcquire(1, static_cast<int>(deadline.remainingTime()))) {
        const std::function<void()> delivery = std::move(deliveries_.front());
        deliveries_.pop_front();
        delivery();
    }
}

} // namespace inkfrost
