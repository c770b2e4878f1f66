// Snow gathers on a cabin. Space starts it again. Save the material in the editor, and the window follows.
// Usage: snowfall [MATERIAL], where the material exposes snow_size.

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <inkfrost/MaterialFile.h>
#include <inkfrost/Renderer.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>

#ifndef SNOW_MATERIAL
#define SNOW_MATERIAL "fresh-snow.json"
#endif

namespace {

constexpr float kSecondsToGather = 12, kDeepestSnow = 0.8F, kDegreesASecond = 6;

void letItSnow(GLFWwindow* window, const char* file) {
    inkfrost::MaterialFile snow(file);
    const auto cabin = std::make_shared<const inkfrost::Mesh>(inkfrost::builtInMesh("cabin"));
    inkfrost::Scene scene{.stage = inkfrost::defaultStage(), .objects = {{cabin, {snow.material()}}}};
    inkfrost::Renderer renderer;

    while (!glfwWindowShouldClose(window) && glfwGetKey(window, GLFW_KEY_ESCAPE) != GLFW_PRESS) {
        if (glfwGetKey(window, GLFW_KEY_SPACE) == GLFW_PRESS) glfwSetTime(0);
        scene.time = static_cast<float>(glfwGetTime());
        scene.objects[0].transform = inkfrost::modelMatrix({.rotation = {0, scene.time * kDegreesASecond, 0}}, *cabin);

        snow.set("snow_size", kDeepestSnow * std::min(scene.time / kSecondsToGather, 1.F));
        if (snow.poll() == inkfrost::MaterialFile::Change::Failed) std::cerr << snow.error() << '\n';

        glm::ivec2 size;
        glfwGetFramebufferSize(window, &size.x, &size.y);
        renderer.present(scene, size);
        for (const std::string& notice : renderer.takeNotices()) std::cerr << notice << '\n';
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

} // namespace

int main(int argc, char** argv) {
    glfwSetErrorCallback([](int, const char* cause) { std::cerr << "snowfall: " << cause << '\n'; });
    if (!glfwInit()) return 1;
    std::atexit(glfwTerminate);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 1);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow* window = glfwCreateWindow(800, 600, "Inkfrost snowfall (Space starts again)", nullptr, nullptr);
    if (!window) return 1;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
    try {
        letItSnow(window, argc > 1 ? argv[1] : SNOW_MATERIAL);
    } catch (const std::exception& error) {
        std::cerr << "snowfall: " << error.what() << '\n';
        return 1;
    }
    return 0;
}
