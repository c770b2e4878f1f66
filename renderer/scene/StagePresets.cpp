#include "renderer/scene/StagePresets.h"

#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

struct Lighting {
    std::string name;
    std::vector<Light> lights;
    Color ambient, background, ground;
};

std::vector<Lighting> lightings() {
    const Stage studio = defaultStage();
    return {
        {"studio", studio.lights, studio.ambient, studio.background, studio.groundColor},
        {.name = "noon",
         .lights = {{.towardLight = {-0.2F, 1, 0.5F}, .color = {0xff, 0xfa, 0xeb}, .shadows = true}},
         .ambient = {0x55, 0x68, 0x85},
         .background = {0x9c, 0xc8, 0xee},
         .ground = {0xb4, 0xc4, 0xc8}},
        {.name = "dusk",
         .lights = {{.towardLight = {-0.8F, 0.33F, 0.65F}, .color = {0xf4, 0xd2, 0xa4}, .shadows = true}},
         .ambient = {0x46, 0x48, 0x78},
         .background = {0x5a, 0x45, 0x6e},
         .ground = {0x9a, 0x80, 0x94}},
        {.name = "night",
         .lights =
             {{.towardLight = {-0.65F, 0.8F, 0.45F}, .color = {0x9d, 0xb8, 0xff}, .intensity = 0.45F, .shadows = true},
              {.type = Light::Type::Point,
               .position = {1.7F, 0.1F, 1.1F},
               .range = 4.5F,
               .color = {0xff, 0xb4, 0x5e},
               .intensity = 0.9F}},
         .ambient = {0x20, 0x28, 0x48},
         .background = {0x11, 0x16, 0x2a},
         .ground = {0x48, 0x52, 0x70}},
    };
}

} // namespace

std::vector<std::string> stagePresetNames() {
    std::vector<std::string> names;
    for (const Lighting& lighting : lightings()) names.push_back(lighting.name);
    return names;
}

Stage stagePreset(std::string_view name, Stage stage) {
    for (const Lighting& lighting : lightings()) {
        if (lighting.name != name) continue;
        stage.lights = lighting.lights;
        stage.ambient = lighting.ambient;
        stage.background = lighting.background;
        stage.ground = true;
        stage.groundColor = lighting.ground;
        return stage;
    }
    throw Error("there is no stage called " + inQuotes(name) + "; there are " + joined(stagePresetNames(), ", "));
}

} // namespace inkfrost
