#include "editor/viewport/Flight.h"

#include <glm/glm.hpp>
#include "editor/document/StageDocument.h"
#include "editor/viewport/CameraMoves.h"

namespace inkfrost {

Flight::Flight(StageDocument& stage) : stage_(stage) {
    clock_.setInterval(16);
    clock_.callOnTimeout(this, &Flight::advance);
}

Gesture Flight::begin() {
    held_.clear();
    sinceTick_.start();
    clock_.start();
    const auto look = [this](QPointF from, QPointF to) {
        // The same turn as an orbit's, but about the eye.
        Camera camera = orbited(stage_.current().camera, (to - from) / 2);
        camera.target += stage_.current().camera.position - camera.position;
        camera.position = stage_.current().camera.position;
        stage_.setCamera(camera);
    };
    const auto land = [this, before = stage_.current().camera](bool keep) {
        clock_.stop();
        if (!keep) stage_.setCamera(before);
    };
    return {look, land, Qt::SizeAllCursor};
}

void Flight::setKey(int key, bool held) {
    if (held)
        held_.insert(key);
    else
        held_.erase(key);
}

void Flight::advance() {
    const auto along = [this](Qt::Key less, Qt::Key more) {
        return static_cast<float>(held_.count(more)) - held_.count(less);
    };
    Camera camera = stage_.current().camera;
    const glm::vec3 way = viewAxes(camera) * glm::vec3(along(Qt::Key_A, Qt::Key_D), 0, along(Qt::Key_W, Qt::Key_S)) +
                          glm::vec3(0, along(Qt::Key_Q, Qt::Key_E), 0);
    const float speed =
        std::max(glm::distance(camera.position, camera.target) / 2, 1.F) * (held_.contains(Qt::Key_Shift) ? 3 : 1);
    const glm::vec3 shift = way * speed * std::min(sinceTick_.restart() / 1000.F, 0.3F);
    camera.position += shift;
    camera.target += shift;
    stage_.setCamera(camera);
}

} // namespace inkfrost
