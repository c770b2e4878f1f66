#include "editor/io/Turntable.h"

#include <QCoreApplication>
#include <glm/gtc/matrix_transform.hpp>

#include "editor/io/Film.h"

namespace inkfrost {

Scene turned(Scene scene, float degrees) {
    if (degrees == 0) return scene;
    // A level stays where its snow and its lamps are, and the camera goes round.
    if (Camera& camera = scene.stage.camera; !scene.stage.models.empty()) {
        camera.position = camera.target + glm::mat3(glm::rotate(glm::mat4(1), glm::radians(-degrees), {0, 1, 0})) *
                                              (camera.position - camera.target);
        return scene;
    }
    for (SceneObject& object : scene.objects) {
        const Bounds& bounds = object.mesh->bounds;
        const glm::vec3 middle(object.transform * glm::vec4((bounds.min + bounds.max) / 2.0F, 1));
        const glm::mat4 turn = glm::rotate(glm::translate(glm::mat4(1), middle), glm::radians(degrees), {0, 1, 0});
        object.transform = glm::translate(turn, -middle) * object.transform;
    }
    return scene;
}

std::filesystem::path turntableFile(const std::filesystem::path& file, int frame) {
    std::filesystem::path name = file.stem();
    name += QString::asprintf("_%04d.png", frame + 1).toStdString();
    return file.parent_path() / name;
}

bool writeTurntable(Renderer& renderer, const Scene& scene, glm::ivec2 size, int frames,
                    const std::filesystem::path& file, const Progress& progress, float degrees) {
    const auto draw = [&](int frame) {
        Scene view = turned(scene, degrees * frame / frames);
        view.time += frame / kTurntableFramesPerSecond;
        return renderer.picture(view, size);
    };
    return writeFilm(draw, frames, file, progress);
}

} // namespace inkfrost
