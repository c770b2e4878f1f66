#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <set>
#include "editor/viewport/Gesture.h"

namespace inkfrost {

class StageDocument;

/// Flies the camera through a level: the mouse turns it, and W, A, S, D, Q and E move it while they are held.
class Flight : public QObject {
    Q_OBJECT

public:
    explicit Flight(StageDocument& stage);

    Gesture begin();
    void setKey(int key, bool held);

private:
    void advance();

    StageDocument& stage_;
    QTimer clock_;
    QElapsedTimer sinceTick_;
    std::set<int> held_;
};

} // namespace inkfrost
