#include "editor/viewport/CameraMoves.h"

#include <QRectF>
#include <algorithm>
#include <glm/glm.hpp>

namespace inkfrost {
namespace {

constexpr float kOrbitDegreesPerPixel = 0.4F, kSteepestView = 89;
constexpr float kFrameMargin = 1.08F;
/// Limits on the view's height, in radii of the subject.
constexpr float kClosestView = 0.01F, kWidestView = 200;

} // namespace

glm::mat3 viewAxes(const Camera& camera) {
    const Bearing bearing = bearingOf(camera.position - camera.target);
    const glm::vec3 back = directionOf(bearing), right = directionOf({bearing.around + 90, 0});
    return {right, glm::cross(back, right), back};
}

Camera orbited(Camera camera, QPointF movement) {
    Bearing bearing = bearingOf(camera.position - camera.target);
    bearing.around -= movement.x() * kOrbitDegreesPerPixel;
    bearing.height =
        std::clamp<float>(bearing.height + movement.y() * kOrbitDegreesPerPixel, -kSteepestView, kSteepestView);
    camera.position = camera.target + directionOf(bearing) * glm::distance(camera.position, camera.target);
    return camera;
}

Camera panned(Camera camera, QPointF movement, QSizeF view) {
    const float metresPerPixel = viewHeight(camera) / view.height();
    const glm::vec3 shift = viewAxes(camera) * glm::vec3(-movement.x(), movement.y(), 0) * metresPerPixel;
    camera.position += shift;
    camera.target += shift;
    return camera;
}

Camera zoomed(Camera camera, float factor, QPointF anchor, QSizeF view, const Subject& subject) {
    const float before = viewHeight(camera);
    if (before <= 0) return framed(camera, subject, view);
    const float after = std::clamp(before / factor, std::min(before, kClosestView * subject.radius),
                                   std::max(before, kWidestView * subject.radius));
    const QPointF fromMiddle = anchor - QRectF({}, view).center();
    return withViewHeight(panned(camera, fromMiddle * (after / before - 1), view), after);
}

Camera framed(Camera camera, const Subject& subject, QSizeF view) {
    const float narrowing = std::min<float>(1, view.width() / view.height());
    const float radius = subject.radius * kFrameMargin;
    const glm::vec3 back = viewAxes(camera)[2];
    camera.target = subject.centre;
    camera.position = subject.centre + back * radius / std::sin(std::atan(lensSlope(camera) * narrowing));
    if (camera.orthoHeight) camera.orthoHeight = 2 * radius / narrowing;
    return camera;
}

std::optional<QPointF> placeInView(const Camera& camera, glm::vec3 point, QSizeF view) {
    const glm::vec3 seen = (point - camera.position) * viewAxes(camera);
    const float height = camera.orthoHeight.value_or(-2 * seen.z * lensSlope(camera));
    if (height <= 0) return std::nullopt;
    return QRectF({}, view).center() + QPointF(seen.x, -seen.y) * (view.height() / height);
}

bool isOutOfSight(const Camera& camera, const Subject& subject, QSizeF view) {
    const auto middle = placeInView(camera, subject.centre, view);
    const auto top = placeInView(camera, subject.centre + viewAxes(camera)[1] * subject.radius, view);
    if (!middle || !top || glm::distance(camera.position, subject.centre) < subject.radius) return true;
    const double radius = middle->y() - top->y();
    return radius < view.height() / 16 || radius > view.height() * 0.62 || !QRectF({}, view).contains(*middle);
}

ViewRay rayThrough(const Camera& camera, QPointF place, QSizeF view) {
    const QPointF offset = (place - QRectF({}, view).center()) / view.height();
    const glm::mat3 axes = viewAxes(camera);
    const glm::vec3 across = axes * glm::vec3(offset.x(), -offset.y(), 0);
    if (camera.orthoHeight) return {camera.position + across * *camera.orthoHeight, -axes[2]};
    return {camera.position, glm::normalize(across * (2 * lensSlope(camera)) - axes[2])};
}

float pixelSizeAt(const Camera& camera, glm::vec3 point, QSizeF view) {
    const float depth = glm::dot(camera.position - point, viewAxes(camera)[2]);
    return camera.orthoHeight.value_or(2 * depth * lensSlope(camera)) / view.height();
}

} // namespace inkfrost
