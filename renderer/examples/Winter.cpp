// A fox walks through a hamlet as the snow deepens and thaws. Usage: winter STAGE.json MATERIAL.json
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <inkfrost/Renderer.h>

#include <cmath>

int main(int argc, char** argv) {
    if (argc != 3 || !glfwInit()) return 1;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 1);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(1120, 480, "Inkfrost winter", nullptr, nullptr);
    if (!window) return 1;
    glfwMakeContextCurrent(window);

    inkfrost::Scene scene{.stage = inkfrost::loadStage(argv[1])};
    const auto snow = std::make_shared<const inkfrost::Material>(inkfrost::loadMaterial(argv[2]));
    // Objects that share a mesh and a material are drawn together.
    std::map<std::string, std::shared_ptr<const inkfrost::Mesh>> meshes;
    for (const inkfrost::StageModel& model : scene.stage.models) {
        auto& mesh = meshes[model.source];
        if (!mesh) mesh = std::make_shared<const inkfrost::Mesh>(inkfrost::builtInMesh(model.source));
        scene.objects.push_back(inkfrost::placedObject(model, mesh, {snow}));
    }
    inkfrost::Renderer renderer;
    for (glm::ivec2 size; !glfwWindowShouldClose(window); glfwPollEvents()) {
        scene.time = static_cast<float>(glfwGetTime());
        scene.stage.weather.amount = 1 + 0.8F * std::sin(scene.time / 10);
        glfwGetFramebufferSize(window, &size.x, &size.y);
        renderer.present(scene, size);
        glfwSwapBuffers(window);
    }
}
