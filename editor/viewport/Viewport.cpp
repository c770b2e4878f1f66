#include "editor/viewport/Viewport.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLTextureBlitter>
#include <QPainter>
#include <QScopedValueRollback>

#include "editor/document/ImageCache.h"
#include "editor/document/Messages.h"
#include "editor/io/Conversions.h"
#include "editor/viewport/ViewPainting.h"

namespace inkfrost {
namespace {

constexpr int kSettleMilliseconds = 140;
/// A hand that stays still for this long in mid-drag is judging the picture, and gets the full one.
constexpr int kPauseMilliseconds = 500;
/// A frame that comes within this is shown by the same paint, and so keeps step with the gizmos over it.
constexpr int kPromptMilliseconds = 35;
constexpr int kPatienceMilliseconds = 1000;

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
    patience_.setSingleShot(true);
    patience_.setInterval(kPatienceMilliseconds);
    connect(&patience_, &QTimer::timeout, this, [this] { Q_EMIT keptWaiting(!state_.isMoving()); });
    connect(&state, &ViewState::sceneChanged, this, &Viewport::sceneChanged);
    connect(&state, &ViewState::snapshotChanged, this, [this] {
        snapshotPicture_ = {};
        snapshotView_.reset();
        redraw();
    });
}

Viewport::~Viewport() {
    stopRendering();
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

void Viewport::probe(glm::ivec2 size, const Material* material, std::string ramp,
                     const std::function<void(std::optional<Probe>)>& done) {
    if (!renderThread_) return done(std::nullopt);
    renderThread_->start(
        [=, shown = scene(), ramp = std::move(ramp)](Easel& easel) { return easel.probe(shown, size, material, ramp); },
        [this, done](ProbedView view) {
            if (view.fault == Outcome::Fault::Material) view.notices.push_back(view.cause);
            if (view.fault == Outcome::Fault::Memory) view.notices.push_back(outOfMemoryText().toStdString());
            note(view);
            done(view.fault == Outcome::Fault::None ? std::optional(std::move(view.probe)) : std::nullopt);
        });
}

void Viewport::finishWork() {
    if (renderThread_) renderThread_->wait(QDeadlineTimer::Forever);
}

bool Viewport::inGesture() const {
    return anyButtonHeld() || state_.isMoving() || drawing_ || settling_.isActive();
}

QString Viewport::withDriverAdvice(const QString& cause) {
    return tr("The model cannot be shown. %1. Updating the graphics driver usually helps. Materials can still be "
              "edited and saved.")
        .arg(cause.left(1).toUpper() + cause.mid(1));
}

void Viewport::initializeGL() {
    contextEnding_ = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::stopRendering);
    ImageCache& images = state_.context().images;
    renderThread_ =
        std::make_unique<RenderThread>(*context(), [&images](const auto& file) { return images.image(file); });
    blitter_ = std::make_unique<QOpenGLTextureBlitter>();
    // Making a context may have left none current.
    makeCurrent();
}

void Viewport::stopRendering() {
    disconnect(contextEnding_);
    if (!renderThread_) return;
    renderThread_.reset();
    makeCurrent();
    blitter_.reset();
    doneCurrent();
    patience_.stop();
    asked_.reset();
    snapshotView_.reset();
    refused_.clear();
    picture_ = 0;
    drawing_ = false;
}

void Viewport::resizeGL(int /*width*/, int /*height*/) {
    unshown_ = true;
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
    asked_.reset();
    if (!drawing_) update();
    Q_EMIT redrawRequested();
}

void Viewport::settle() {
    if (resolution_ == 1 || drawing_) return;
    if (state_.isMoving() || (anyButtonHeld() && sinceChange_.elapsed() < kPauseMilliseconds)) {
        settling_.start();
        return;
    }
    hurried_ = false;
    redraw();
}

void Viewport::paintGL() {
    const QScopedValueRollback inPaint(painting_, true);
    // An exception that reached Qt would end the program, and the unsaved work with it.
    try {
        if (!drawing_ && asked_ != pixelSize()) {
            const bool mayBePrompt = renderThread_->isIdle() && picture_ != 0 && !late_;
            askForFrame();
            if (mayBePrompt) renderThread_->wait(QDeadlineTimer(kPromptMilliseconds));
        }
        late_ = false;
        if (std::exchange(unshown_, false)) showPicture();
    } catch (const std::bad_alloc&) {
        setTrouble(outOfMemoryText());
    }
}

void Viewport::askForFrame() {
    asked_ = pixelSize();
    const auto order = std::make_shared<FrameOrder>(
        FrameOrder{scene(), pixelSize(), hurried_ ? pacer_.gestureResolution(pixelSize().y) : 1});
    addSnapshot(*order);
    renderThread_->start([order](Easel& easel) { return easel.draw(*order); },
                         [this, order, wanted = state_.scene().objects.front().materials](const DrawnFrame& frame) {
                             take(*order, wanted, frame);
                         });
    drawing_ = true;
    patience_.start();
}

void Viewport::addSnapshot(FrameOrder& order) {
    std::optional<Scene> snapshot = state_.snapshot();
    if (!snapshot) return;
    SnapshotView view{snapshot->stage.camera, snapshot->objects.front().transform, snapshot->time,
                      snapshot->objects.front().pose, order.size};
    // A sharp picture stays good while only the live side is hurried.
    if (view == snapshotView_) return;
    view.size = glm::max(glm::ivec2(glm::vec2(order.size) * order.resolution), 1);
    if (view == snapshotView_) return;
    snapshotView_ = view;
    order.snapshot = std::move(snapshot);
    order.snapshotSize = view.size;
}

void Viewport::take(const FrameOrder& order, const PartMaterials& wanted, const DrawnFrame& frame) {
    drawing_ = false;
    if (!patience_.isActive()) QTimer::singleShot(0, this, [this] { Q_EMIT keptWaiting(false); });
    patience_.stop();
    settling_.start();
    sinceChange_.start();
    note(frame);
    if (!frame.snapshot.isNull() && snapshotView_) {
        snapshotPicture_ = frame.snapshot;
        QTimer::singleShot(0, this, &Viewport::snapshotDrawn);
    }
    switch (frame.fault) {
        case Outcome::Fault::None:
            picture_ = frame.texture;
            resolution_ = order.resolution;
            transparent_ = order.scene.stage.background.a < 255;
            if (frame.milliseconds) pacer_.record(resolution_, *frame.milliseconds);
            if (wanted == refused_) break;
            lastDrawn_ = wanted;
            refused_.clear();
            setTrouble({});
            break;
        case Outcome::Fault::Material:
            refuse(wanted, toQString(frame.cause));
            break;
        case Outcome::Fault::Driver:
            setTrouble(withDriverAdvice(toQString(frame.cause)));
            break;
        case Outcome::Fault::Memory:
            setTrouble(outOfMemoryText());
    }
    unshown_ = true;
    late_ = !painting_;
    if (late_ || !asked_) update();
}

void Viewport::refuse(const PartMaterials& wanted, const QString& cause) {
    if (wanted == refused_) {
        // The old materials fail too, so they were not the cause: try the new ones again on the next change.
        refused_.clear();
        picture_ = 0;
        return;
    }
    refused_ = wanted;
    setTrouble(tr("This material cannot be drawn: %1").arg(cause));
    asked_.reset();
}

void Viewport::note(const Outcome& outcome) {
    statistics_ = outcome.statistics;
    // Whoever listens may lay widgets out anew, which must wait until painting is over.
    for (const std::string& notice : outcome.notices)
        QTimer::singleShot(0, this, [this, notice] { Q_EMIT state_.context().messages.notice(toQString(notice)); });
}

void Viewport::showPicture() {
    QOpenGLFunctions& gl = *context()->functions();
    if (picture_ == 0) {
        const QColor blank = palette().window().color();
        gl.glClearColor(blank.redF(), blank.greenF(), blank.blueF(), 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    if (!blitter_->isCreated()) blitter_->create();
    // On a screen scaled by a fraction, Qt's own viewport may be a pixel short.
    gl.glViewport(0, 0, pixelSize().x, pixelSize().y);
    gl.glDisable(GL_BLEND);
    blitter_->bind();
    blitter_->blit(picture_, {}, QOpenGLTextureBlitter::OriginBottomLeft);
    blitter_->release();
    // The easel will draw into it again.
    gl.glFinish();
    if (!transparent_) return;
    QPainter painter(this);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(rect(), transparencyBrush());
}

void Viewport::setTrouble(const QString& trouble) {
    if (trouble == trouble_) return;
    trouble_ = trouble;
    QTimer::singleShot(0, this, &Viewport::troubleChanged);
}

} // namespace inkfrost
