// Plays a model's animation in a material. Usage: character MODEL.glb MATERIAL.json ANIMATION
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <inkfrost/Gltf.h>
#include <inkfrost/Renderer.h>

int main(int argc, char** argv) {
    if (argc != 4 || !glfwInit()) return 1;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 1);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(800, 800, "Inkfrost character", nullptr, nullptr);
    if (!window) return 1;
    glfwMakeContextCurrent(window);

    const auto mesh = inkfrost::loadGltf(argv[1]).mesh;
    const auto look = std::make_shared<const inkfrost::Material>(inkfrost::loadMaterial(argv[2]));
    inkfrost::Scene scene{.stage = inkfrost::defaultStage()};
    scene.objects.push_back({mesh, {look}, inkfrost::modelMatrix({}, *mesh), {.animation = argv[3]}});
    inkfrost::Renderer renderer;
    for (glm::ivec2 size; !glfwWindowShouldClose(window); glfwPollEvents()) {
        scene.time = static_cast<float>(glfwGetTime());
        glfwGetFramebufferSize(window, &size.x, &size.y);
        renderer.present(scene, size);
        glfwSwapBuffers(window);
    }
}
