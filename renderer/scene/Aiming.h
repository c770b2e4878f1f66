#pragma once

#include <inkfrost/Stage.h>

// Pointing lights and cameras at a model, in an artist's terms.
namespace inkfrost {

struct Scene;

/// A direction in degrees: `around` the upright from +Z towards +X, and `height` above the horizon.
struct Bearing {
    float around = 0, height = 0;
};
Bearing bearingOf(glm::vec3 direction);
/// Of unit length.
glm::vec3 directionOf(Bearing bearing);

/// The sphere in the world that holds a model.
struct Subject {
    glm::vec3 centre{0};
    float radius = 1;
    bool operator==(const Subject&) const = default;
};
Subject subjectOf(const Mesh& mesh, const glm::mat4& transform);
Subject subjectOf(const Mesh& mesh, const StageModel& model);
/// Round the objects that show, at rest and all along their paths.
Subject subjectOf(const Scene& scene);

/// Half the height of what a perspective camera sees a metre away.
float lensSlope(const Camera& camera);
/// How many metres the view spans from top to bottom, at the target.
float viewHeight(const Camera& camera);
/// Moves a perspective camera, or widens an orthographic one, until it spans that height.
Camera withViewHeight(Camera camera, float height);
/// With these two, what lies at the target keeps its size.
Camera withOrthographic(Camera camera, bool orthographic);
Camera withLens(Camera camera, float fov);

/// The unit direction from the subject to a light of any type.
glm::vec3 directionToLight(const Light& light, const Subject& subject);
/// Swings the light round to that direction. A lamp keeps its distance, and a spot light its target.
void aimLight(Light& light, glm::vec3 direction, const Subject& subject);
/// As `stagePreset`, with its lamps placed for a subject of any size.
Stage stagePresetFor(const Subject& subject, std::string_view name, Stage stage);

} // namespace inkfrost
