#pragma once

#include <inkfrost/Renderer.h>

#include <QElapsedTimer>
#include <QTimer>

#include "editor/viewport/ViewContext.h"
#include "renderer/scene/Aiming.h"

namespace inkfrost {

/// What the viewport adds to the live scene: the turntable, time and the snapshot. None of it is saved.
class ViewState : public QObject {
    Q_OBJECT
public:
    explicit ViewState(const ViewContext& context, QObject* parent = nullptr);

    const ViewContext& context() const { return context_; }
    /// The live scene at this moment of the turntable and of time.
    Scene scene() const;
    /// All that shows, or the selected models if there are any.
    Subject subject(bool selectionOnly = false) const;

    /// The model faces front again when the turntable stops.
    void setTurning(bool turning);
    /// Time runs while this is on and `usesTime`: a material reads it, or an animation is chosen.
    void setPlaying(bool playing);
    bool usesTime() const { return usesTime_; }
    float seconds() const { return seconds_; }
    void setSeconds(float seconds);
    /// Keeps both still, for the length of a stroke.
    void setHeld(bool held);
    bool isMoving() const { return clock_.isActive(); }

    /// Keeps the materials and lighting as they are now, to compare later ones with.
    void takeSnapshot();
    void dropSnapshot();
    bool hasSnapshot() const { return snapshot_.has_value(); }
    /// The snapshot through the present camera, at the present moment.
    std::optional<Scene> snapshot() const;
    /// The share of the view, from the left, that shows the snapshot.
    double wipe() const { return wipe_; }
    void setWipe(double wipe);

Q_SIGNALS:
    /// `scene` would now give another picture.
    void sceneChanged();
    void usesTimeChanged();
    void snapshotChanged();
    void wipeChanged();

private:
    Scene atThisMoment(Scene scene) const;
    void findTime();
    void updateClock();
    void advance();

    ViewContext context_;
    QTimer clock_;
    QElapsedTimer sinceTick_;
    bool turning_ = false, playing_ = false, held_ = false, usesTime_ = false;
    float degrees_ = 0, seconds_ = 0;
    std::optional<Scene> snapshot_;
    double wipe_ = 0.5;
};

} // namespace inkfrost
