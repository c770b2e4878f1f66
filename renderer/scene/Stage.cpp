#include <inkfrost/Stage.h>

#include <glm/gtc/matrix_transform.hpp>

#include "renderer/scene/MeshTopology.h"

namespace inkfrost {

Stage defaultStage() {
    Stage stage;
    stage.camera.position = {1.45F, 0.95F, 3.15F};
    stage.lights = {{.towardLight = {-0.5F, 0.9F, 0.62F}, .shadows = true}};
    stage.ambient = {0x38, 0x40, 0x4f};
    stage.background = {0x3d, 0x44, 0x52};
    stage.ground = true;
    stage.groundColor = {0x66, 0x6d, 0x7c};
    return stage;
}

glm::mat4 modelMatrix(const StageModel& model, const Mesh& mesh) {
    glm::mat4 matrix = glm::translate(glm::mat4(1), model.position);
    for (const int axis : {2, 1, 0})
        if (model.rotation[axis] != 0)
            matrix = glm::rotate(matrix, glm::radians(model.rotation[axis]), glm::mat3(1)[axis]);
    matrix = glm::scale(matrix, glm::vec3(model.fit && mesh.radius > 0 ? model.scale / mesh.radius : model.scale));
    return model.fit ? glm::translate(matrix, -(mesh.bounds.min + mesh.bounds.max) / 2.F) : matrix;
}

ViewMatrices viewMatrices(const Camera& camera, float aspect, glm::vec3 sceneCentre, float sceneRadius) {
    const glm::vec3 forward = unitOr(camera.target - camera.position, {0, 0, -1});
    // Looking straight down, the top of the picture is where it would be on the way there from the front: -Z.
    const bool vertical = glm::length(glm::vec2(forward.x, forward.z)) < 1e-5F;
    const glm::vec3 up = vertical ? glm::vec3(0, 0, forward.y) : glm::vec3(0, 1, 0);
    const glm::mat4 view = glm::translate(glm::lookAt(glm::vec3(0), forward, up), -camera.position);

    const float depth = glm::dot(sceneCentre - camera.position, forward);
    const float reach = std::max({sceneRadius * 1.02F, std::abs(depth) * 1e-3F, 1e-9F});
    if (camera.orthoHeight) {
        const glm::vec2 half = glm::vec2(aspect, 1) * (*camera.orthoHeight / 2);
        return {view, glm::ortho(-half.x, half.x, -half.y, half.y, depth - reach, depth + reach)};
    }
    const float farthest = std::max(depth, 0.F) + reach;
    return {view,
            glm::perspective(glm::radians(camera.fov), aspect, std::max(depth - reach, farthest * 1e-3F), farthest)};
}

} // namespace inkfrost
