#pragma once

#include <QOpenGLWidget>

#include "editor/viewport/FramePacer.h"
#include "editor/viewport/RenderThread.h"
#include "editor/viewport/ViewState.h"

class QOpenGLTextureBlitter;

namespace inkfrost {

/// Has a RenderThread draw the scene when it changes, and shows the last picture until the next is ready. Its input
/// and all that is laid over the picture belong to its children: see ViewportPanel.
class Viewport : public QOpenGLWidget {
    Q_OBJECT
public:
    explicit Viewport(ViewState& state, QWidget* parent = nullptr);
    ~Viewport() override;

    ViewState& state() const { return state_; }
    /// What is on show: the state's scene, with the last materials that could be drawn if its own cannot.
    Scene scene() const;
    /// In device pixels.
    glm::ivec2 pixelSize() const;
    /// As Renderer::probe, of `scene`. `done` gets nothing if it cannot be drawn.
    void probe(glm::ivec2 size, const Material* material, std::string ramp,
               const std::function<void(std::optional<Probe>)>& done);
    /// Blocks until the frame and the probes that were asked for have arrived.
    void finishWork();
    /// The state's snapshot as of the last frame, to be stretched over the view.
    const QImage& snapshotPicture() const { return snapshotPicture_; }

    /// True while a button is held anywhere in the program, the scene is animated, or changes come in a run.
    bool inGesture() const;
    /// The picture on show is of the present scene and size, though perhaps a draft.
    bool isCurrent() const { return asked_ == pixelSize() && !drawing_ && !unshown_; }
    /// It is also sharp, and no gesture is about to change it.
    bool isSettled() const { return isCurrent() && resolution_ == 1 && !inGesture(); }
    /// That of the last frame.
    float resolution() const { return resolution_; }
    FramePacer& pacer() { return pacer_; }
    Renderer::Statistics statistics() const { return statistics_; }
    /// Why the picture is missing or out of date; empty if all is well.
    const QString& trouble() const { return trouble_; }
    /// The cause of there being no picture at all, and what to do about it.
    static QString withDriverAdvice(const QString& cause);

Q_SIGNALS:
    void redrawRequested();
    void resized();
    void troubleChanged();
    void snapshotDrawn();
    /// A frame has taken long enough to need a word, or has then arrived.
    void keptWaiting(bool waiting);
    /// The driver dropped the context. Qt cannot give this widget another, so replace it.
    void contextLost();

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;

private:
    using PartMaterials = std::vector<std::shared_ptr<const Material>>;
    /// What a picture of the snapshot depends on.
    struct SnapshotView {
        Camera camera;
        glm::mat4 transform{1};
        float time = 0;
        Pose pose;
        glm::ivec2 size{0};
        bool operator==(const SnapshotView&) const = default;
    };

    void sceneChanged();
    void redraw();
    void settle();
    void askForFrame();
    void addSnapshot(FrameOrder& order);
    void take(const FrameOrder& order, const PartMaterials& wanted, const DrawnFrame& frame);
    void refuse(const PartMaterials& wanted, const QString& cause);
    void note(const Outcome& outcome);
    void showPicture();
    void stopRendering();
    void setTrouble(const QString& trouble);

    ViewState& state_;
    std::unique_ptr<RenderThread> renderThread_;
    std::unique_ptr<QOpenGLTextureBlitter> blitter_;
    QMetaObject::Connection contextEnding_;
    FramePacer pacer_;
    /// Runs from each frame until changes have stopped for a moment.
    QTimer settling_;
    QTimer patience_;
    QElapsedTimer sinceChange_;
    /// The size of the last frame that was asked for, unless the scene has changed since.
    std::optional<glm::ivec2> asked_;
    /// The texture of the last frame; 0 if there is none to show.
    unsigned picture_ = 0;
    bool transparent_ = false;
    /// The framebuffer does not hold that picture yet; and it came after the paint that asked for it.
    bool unshown_ = true, late_ = false;
    bool drawing_ = false, painting_ = false, hurried_ = false;
    float resolution_ = 1;
    Renderer::Statistics statistics_;
    PartMaterials lastDrawn_, refused_;
    QString trouble_;
    QImage snapshotPicture_;
    /// That of the last picture asked for, unless the snapshot has changed since.
    std::optional<SnapshotView> snapshotView_;
};

} // namespace inkfrost
