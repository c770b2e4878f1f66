#include "editor/io/Showcase.h"

#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {

std::string showcaseMesh(const std::filesystem::path& file) {
    if (lowerCase(toUtf8(file.stem())).starts_with("snowfield")) return "ground";
    return lowerCase(toUtf8(file.parent_path().filename())) == "snow" ? "cabin" : "figure";
}

Scene showcaseScene(Material material, const std::string& meshName, std::shared_ptr<const Mesh> mesh) {
    Scene scene{.stage = defaultStage()};
    // A look that is made for levels is shown at its true size.
    if (std::ranges::any_of(material.nodes, [](const Node& node) { return node.inputs.contains("floors"); })) {
        scene.stage.model.scale = mesh->radius;
        scene.stage.camera.position *= mesh->radius;
    }
    const glm::mat4 place = modelMatrix(scene.stage.model, *mesh);
    scene.objects.push_back({std::move(mesh), {std::make_shared<Material>(std::move(material))}, place});
    scene.stage.camera.fov *= 0.92F;
    if (meshName == "ground") {
        // Drifts show from close by, under a low sun.
        scene.stage.camera = {.position = {0.5F, 0.45F, 0.95F}, .fov = 38};
        scene.stage.lights.at(0).towardLight = {-1, 0.72F, 0.1F};
        scene.stage.ground = false;
    }
    return scene;
}

} // namespace inkfrost
