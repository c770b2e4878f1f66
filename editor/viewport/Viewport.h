#pragma once

#include <QOpenGLWidget>

#include "editor/viewport/FramePacer.h"
#include "editor/viewport/ViewState.h"

namespace inkfrost {

/// Shows the scene through the public Renderer, and draws only when it changes. Its input and all that is laid
/// over the picture belong to its children: see ViewportPanel.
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
    /// As Renderer::probe, of `scene`. Nothing if it cannot be drawn.
    std::optional<Probe> probe(glm::ivec2 size, const Material* material, std::string_view ramp);
    /// The state's snapshot as of the last frame, to be stretched over the view.
    const QImage& snapshotPicture() const { return snapshotPicture_; }

    /// True while a button is held anywhere in the program, the scene is animated, or changes come in a run.
    bool inGesture() const;
    /// That of the last frame.
    float resolution() const { return resolution_; }
    FramePacer& pacer() { return pacer_; }
    Renderer::Statistics statistics() const;
    /// Why the picture is missing or out of date; empty if all is well.
    const QString& trouble() const { return trouble_; }
    /// The cause of there being no picture at all, and what to do about it.
    static QString withDriverAdvice(const QString& cause);

Q_SIGNALS:
    void redrawRequested();
    void resized();
    void troubleChanged();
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
    void drawFrame();
    void drawScene();
    void drawSnapshot();
    void drawBackdrop(bool beneathPicture);
    void releaseRenderer();
    void setTrouble(const QString& trouble);

    ViewState& state_;
    std::unique_ptr<Renderer> renderer_;
    QMetaObject::Connection contextEnding_;
    FramePacer pacer_;
    /// Runs from each frame until changes have stopped for a moment.
    QTimer settling_;
    QElapsedTimer sinceChange_;
    /// The size of the picture that the framebuffer holds, if it is up to date.
    std::optional<glm::ivec2> held_;
    bool hurried_ = false;
    float resolution_ = 1;
    PartMaterials lastDrawn_, refused_;
    QString trouble_;
    QImage snapshotPicture_;
    SnapshotView snapshotView_;
};

} // namespace inkfrost
