#pragma once

#include <QPointF>
#include <QSizeF>
#include <glm/mat3x3.hpp>

#include "renderer/scene/Aiming.h"

// Places and movements are in the view's pixels, with y down.
namespace inkfrost {

/// Its columns are the world directions of the view's right, up and back.
glm::mat3 viewAxes(const Camera& camera);

/// The model follows the pointer. The camera stops short of the poles, so it never turns upside down.
Camera orbited(Camera camera, QPointF movement);
Camera panned(Camera camera, QPointF movement, QSizeF view);
/// Comes `factor` times nearer, while what lies at `anchor` stays there. The subject's size sets the limits.
Camera zoomed(Camera camera, float factor, QPointF anchor, QSizeF view, const Subject& subject);
/// From the same side, with all of the subject in view.
Camera framed(Camera camera, const Subject& subject, QSizeF view);

/// Nothing if the point is behind the camera.
std::optional<QPointF> placeInView(const Camera& camera, glm::vec3 point, QSizeF view);
/// True if the subject is out of the view, a mere speck in it, or all round the camera.
bool isOutOfSight(const Camera& camera, const Subject& subject, QSizeF view);

struct ViewRay {
    glm::vec3 origin{0}, direction{0, 0, -1};
};
/// The line of sight through a place.
ViewRay rayThrough(const Camera& camera, QPointF place, QSizeF view);
/// How many metres one of the view's pixels spans at that point.
float pixelSizeAt(const Camera& camera, glm::vec3 point, QSizeF view);

} // namespace inkfrost
