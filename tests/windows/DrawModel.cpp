// Usage: DrawModel MATERIAL MODEL PICTURE. Draws a glTF model with the installed library, and no window.
#include <inkfrost/Gltf.h>
#include <inkfrost/Renderer.h>

#include <cstdio>
#include <fstream>

#include "renderer/gl/HeadlessContext.h"

int main(int argc, char** argv) {
    using namespace inkfrost;
    if (argc != 4) return 2;
    try {
        const HeadlessContext context;
        Renderer renderer;
        const auto mesh = loadGltf(argv[2]).mesh;
        Scene scene{.stage = defaultStage()};
        scene.objects.push_back(
            {mesh, {std::make_shared<Material>(loadMaterial(argv[1]))}, modelMatrix(scene.stage.model, *mesh)});
        std::ofstream(argv[3], std::ios::binary) << encodePng(renderer.picture(scene, {256, 256}));
        return 0;
    } catch (const std::exception& error) {
        std::printf("%s\n", error.what());
        return 1;
    }
}
