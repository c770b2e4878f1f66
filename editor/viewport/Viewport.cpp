#include "editor/viewport/Viewport.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QPainter>

#include "editor/document/ImageCache.h"
#include "editor/document/Messages.h"
#include "editor/io/Conversions.h"
#include "editor/viewport/ViewPainting.h"

namespace inkfrost {
namespace {

constexpr int kSettleMilliseconds = 140;
/// A hand that stays still for this long in mid-drag is judging the picture, and gets the full one.
constexpr int kPauseMilliseconds = 500;
/// The window cannot appear before its first frame, which the window manager's resize often makes stale at once.
constexpr float kFirstResolution = 0.5F;

/// Frames that raise this say nothing about how long the next will take.
int oneOffWork(const Renderer::Statistics& totals) {
    return totals.programsCompiled + totals.meshUploads + totals.textureUploads;
}

QString outOfMemoryText() {
    return Viewport::tr(
        "There is not enough memory to draw the model. Save your work, then close other programs or open a smaller "
        "model.");
}

bool anyButtonHeld() {
    return QGuiApplication::mouseButtons() != Qt::NoButton;
}

} // namespace

Viewport::Viewport(ViewState& state, QWidget* parent) : QOpenGLWidget(parent), state_(state) {
    QSurfaceFormat wanted = QSurfaceFormat::defaultFormat();
    wanted.setVersion(4, 1);
    wanted.setProfile(QSurfaceFormat::CoreProfile);
    wanted.setSamples(0);
    setFormat(wanted);
    // Qt asks for a frame twice on each resize, and on being uncovered. The last one is kept to answer with.
    setUpdateBehavior(PartialUpdate);
    setObjectName("viewport");
    setAccessibleName(tr("Viewport"));
    setMinimumSize(160, 120);

    settling_.setSingleShot(true);
    settling_.setInterval(kSettleMilliseconds);
    connect(&settling_, &QTimer::timeout, this, &Viewport::settle);
    connect(&state, &ViewState::sceneChanged, this, &Viewport::sceneChanged);
    connect(&state, &ViewState::snapshotChanged, this, [this] {
        snapshotPicture_ = {};
        redraw();
    });
}

Viewport::~Viewport() {
    releaseRenderer();
}

Scene Viewport::scene() const {
    Scene scene = state_.scene();
    PartMaterials& materials = scene.objects.front().materials;
    if (materials != refused_ || lastDrawn_.empty()) return scene;
    for (SceneObject& object : scene.objects)
        for (std::size_t part = 0; part < std::min(refused_.size(), lastDrawn_.size()); ++part)
            std::ranges::replace(object.materials, refused_[part], lastDrawn_[part]);
    materials = lastDrawn_;
    return scene;
}

glm::ivec2 Viewport::pixelSize() const {
    const QSize pixels = size() * devicePixelRatio();
    return {pixels.width(), pixels.height()};
}

std::optional<Probe> Viewport::probe(glm::ivec2 size, const Material* material, std::string_view ramp) {
    if (!renderer_) return std::nullopt;
    makeCurrent();
    if (QOpenGLContext::currentContext() != context()) return std::nullopt;
    try {
        return renderer_->probe(scene(), size, material, ramp);
    } catch (const Error& error) {
        Q_EMIT state_.context().messages.notice(toQString(error.what()));
    } catch (const std::bad_alloc&) {
        Q_EMIT state_.context().messages.notice(outOfMemoryText());
    }
    return std::nullopt;
}

bool Viewport::inGesture() const {
    return anyButtonHeld() || state_.isMoving() || settling_.isActive();
}

Renderer::Statistics Viewport::statistics() const {
    return renderer_ ? renderer_->statistics() : Renderer::Statistics{};
}

QString Viewport::withDriverAdvice(const QString& cause) {
    return tr("The model cannot be shown. %1. Updating the graphics driver usually helps. Materials can still be "
              "edited and saved.")
        .arg(cause.left(1).toUpper() + cause.mid(1));
}

void Viewport::initializeGL() {
    held_.reset();
    contextEnding_ = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
    try {
        ImageCache& images = state_.context().images;
        renderer_ = std::make_unique<Renderer>([&images](const auto& file) { return images.image(file); });
        refused_.clear();
    } catch (const Error& error) {
        setTrouble(withDriverAdvice(toQString(error.what())));
    } catch (const std::bad_alloc&) {
        setTrouble(outOfMemoryText());
    }
}

void Viewport::releaseRenderer() {
    disconnect(contextEnding_);
    if (!renderer_) return;
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

void Viewport::resizeGL(int /*width*/, int /*height*/) {
    held_.reset();
    hurried_ = inGesture();
    Q_EMIT resized();
}

void Viewport::sceneChanged() {
    hurried_ = inGesture();
    sinceChange_.start();
    redraw();
    if (context() && !context()->isValid()) Q_EMIT contextLost();
}

void Viewport::redraw() {
    held_.reset();
    update();
    Q_EMIT redrawRequested();
}

void Viewport::settle() {
    if (resolution_ == 1) return;
    if (state_.isMoving() || (anyButtonHeld() && sinceChange_.elapsed() < kPauseMilliseconds)) {
        settling_.start();
        return;
    }
    hurried_ = false;
    redraw();
}

void Viewport::paintGL() {
    if (!renderer_) {
        drawBackdrop(false);
        return;
    }
    if (held_ == pixelSize()) return;
    held_ = pixelSize();
    // An exception that reached Qt would end the program, and the unsaved work with it.
    try {
        drawFrame();
    } catch (const std::bad_alloc&) {
        // Even the backdrop takes memory to paint, so the last picture stays.
        setTrouble(outOfMemoryText());
    }
}

void Viewport::drawFrame() {
    resolution_ = hurried_ ? pacer_.gestureResolution(pixelSize().y) : 1;
    if (renderer_->statistics().frames == 0) resolution_ = kFirstResolution;
    const int workBefore = oneOffWork(renderer_->statistics());
    QElapsedTimer stopwatch;
    stopwatch.start();
    drawSnapshot();
    drawScene();
    // Waiting here gives the frame's true cost, and keeps the driver from queueing frames behind the hand.
    context()->functions()->glFinish();
    if (oneOffWork(renderer_->statistics()) == workBefore) pacer_.record(resolution_, stopwatch.nsecsElapsed() / 1e6);
    settling_.start();
    sinceChange_.start();

    // Whoever listens may lay widgets out anew, which must wait until painting is over.
    for (const std::string& notice : renderer_->takeNotices())
        QTimer::singleShot(0, this, [this, notice] { Q_EMIT state_.context().messages.notice(toQString(notice)); });
}

void Viewport::drawScene() {
    const PartMaterials wanted = state_.scene().objects.front().materials;
    const auto present = [this] {
        const Scene shown = scene();
        context()->functions()->glBindFramebuffer(GL_FRAMEBUFFER, defaultFramebufferObject());
        renderer_->present(shown, pixelSize(), resolution_);
        if (shown.stage.background.a < 255) drawBackdrop(true);
    };
    if (wanted != refused_) {
        try {
            present();
            lastDrawn_ = wanted;
            refused_.clear();
            setTrouble({});
            return;
        } catch (const Error& error) {
            refused_ = wanted;
            setTrouble(tr("This material cannot be drawn: %1").arg(toQString(error.what())));
        }
    }
    try {
        present();
    } catch (const Error&) {
        // The old materials fail too, so they were not the cause: try the new ones again on the next change.
        refused_.clear();
        drawBackdrop(false);
    }
}

void Viewport::drawSnapshot() {
    const std::optional<Scene> snapshot = state_.snapshot();
    if (!snapshot) return;
    SnapshotView view{snapshot->stage.camera, snapshot->objects.front().transform, snapshot->time,
                      snapshot->objects.front().pose, snapshotView_.size};
    const glm::ivec2 size = glm::max(glm::ivec2(glm::vec2(pixelSize()) * resolution_), 1);
    // A sharp picture stays good while only the live side is hurried.
    if (!snapshotPicture_.isNull() && view == snapshotView_ && (view.size == size || view.size == pixelSize())) return;
    view.size = size;
    snapshotView_ = view;
    try {
        snapshotPicture_ = toQImage(renderer_->picture(*snapshot, size));
    } catch (const Error&) {
        // It was taken of a material that cannot be drawn, which `drawScene` reported then.
        snapshotPicture_ = QImage(1, 1, QImage::Format_ARGB32);
        snapshotPicture_.fill(Qt::transparent);
    }
}

void Viewport::drawBackdrop(bool beneathPicture) {
    context()->functions()->glBindFramebuffer(GL_FRAMEBUFFER, defaultFramebufferObject());
    QPainter painter(this);
    if (beneathPicture) painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(rect(), beneathPicture ? transparencyBrush() : palette().window());
}

void Viewport::setTrouble(const QString& trouble) {
    if (trouble == trouble_) return;
    trouble_ = trouble;
    QTimer::singleShot(0, this, &Viewport::troubleChanged);
}

} // namespace inkfrost
