#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "editor/document/Workspace.h"
#include "renderer/scene/Aiming.h"

namespace inkfrost {

/// What the viewport adds to the workspace's scene: the turntable, time and the snapshot. None of it is saved.
class ViewState : public QObject {
    Q_OBJECT
public:
    explicit ViewState(Workspace& workspace, QObject* parent = nullptr);

    Workspace& workspace() const { return workspace_; }
    /// The workspace's scene at this moment of the turntable and of time.
    Scene scene() const;
    Subject subject() const;

    /// The model faces front again when the turntable stops.
    void setTurning(bool turning);
    /// Time runs while this is on and `usesTime`.
    void setPlaying(bool playing);
    bool usesTime() const { return usesTime_; }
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

    Workspace& workspace_;
    QTimer clock_;
    QElapsedTimer sinceTick_;
    bool turning_ = false, playing_ = false, held_ = false, usesTime_ = false;
    float degrees_ = 0, seconds_ = 0;
    std::optional<Scene> snapshot_;
    double wipe_ = 0.5;
};

} // namespace inkfrost
