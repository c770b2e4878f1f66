#include "tests/editor/export/GameCases.h"

#include <glm/gtc/matrix_transform.hpp>
#include "editor/export/Glb.h"
#include "renderer/mask/Mask.h"
#include "renderer/mask/Texels.h"
#include "renderer/material/Edits.h"
#include "renderer/material/MaskFitter.h"
#include "renderer/material/Masks.h"
#include "renderer/scene/Shapes.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/FeatureCase.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

GameCase lampsCase() {
    GameCase lamps = walkingCase("lamps", presetNamed("toon/cel"));
    std::vector<Light>& lights = lamps.request.sample.value().stage.lights;
    lights.front().intensity = 0.5F;
    lights.push_back(
        {.type = Light::Type::Point, .position = {-1.5F, 0.3F, 1.4F}, .range = 4, .color = {255, 160, 80}});
    lights.push_back({.type = Light::Type::Spot,
                      .position = {2, -0.5F, 1},
                      .range = 6,
                      .angle = 30,
                      .softness = 0.4F,
                      .color = {80, 160, 255}});
    return lamps;
}

/// A card seen from behind with holes in a tiled texture, a glowing box, and one that its vertices tint.
GameCase surfacesCase() {
    Mesh model = smoothSheet(1, 1, [](glm::vec2 uv) { return glm::vec3(0.9F - 1.8F * uv.x, uv.y - 0.1F * uv.x, 0); });
    const std::uint32_t card = model.indices.size();
    append(model, flatBox({-0.8F, -0.7F, -0.2F}, {-0.2F, -0.2F, 0.3F}));
    const std::uint32_t box = model.indices.size() - card;
    append(model, flatBox({0.2F, -0.7F, -0.2F}, {0.8F, -0.2F, 0.3F}));
    for (const glm::vec3 position : model.positions)
        model.colors.push_back(position.x > 0.1F && position.y < -0.15F ? Color{250, 150, 60} : Color{255, 255, 255});
    model.parts = {{"Card", 0, card}, {"Lamp", card, box, {90, 60, 200}}, {"Crate", card + box, box}};
    model.parts[0].baseTexture = {.image = std::make_shared<const Image>(wavyTexture()),
                                  .mapping = {.transform = {2, 0, 0, 1, 0.25F, 0}}};
    model.parts[0].surface = {.alphaMode = AlphaMode::Cutout, .alphaCutoff = 0.45F, .sides = Sides::Both};
    model.parts[1].surface.emission = {0.5F, 0.2F, 0};
    for (MeshPart& part : model.parts) part.surface.vertexColorsTint = true;
    prepare(model);
    GameCase surfaces = walkingCase("own surfaces", presetNamed("classic/lambert"));
    SceneObject& object = surfaces.request.sample.value().objects.at(0);
    object = {std::make_shared<const Mesh>(model), object.materials};
    surfaces.ownModel = plainGlb(model);
    return surfaces;
}

GameCase masksCase() {
    Material material = showingNode("painted_mask");
    const auto fox = std::make_shared<const Mesh>(builtInMesh("figure"));
    const MaskFitter::LaidOut laidOut = MaskFitter().laidOut(fox);
    const Mask blank(1024, 0, laidOut.layout);
    const auto waves = [&](const SurfacePoint& point) {
        return 0.6F + 0.35F * std::sin(4 * point.of(laidOut.mesh->positions).y);
    };
    setMask(material, {"painted_mask", "map"},
            repainted(blank, *laidOut.mesh, std::vector<bool>(fox->indices.size() / 3, true), waves).value_or(blank));
    GameCase masks = walkingCase("own masks", material);
    masks.request.sample.value().objects.at(0).pose = {};
    masks.ownModel = plainGlb(*fox);
    return masks;
}

GameCase levelCase() {
    const auto snow = std::make_shared<const Material>(presetNamed("snow/deep-winter"));
    Scene scene{.stage = loadStage(sourcePath("renderer/examples/winter.stage.json")), .time = 6};
    scene.stage.samples = 1;
    scene.stage.weather.refill = 5;
    scene.stage.snowStrokes = {{SnowStroke::Tool::Clear, 0.8F, {{-2, 5}, {-1.6F, 5}}}};
    std::map<std::string, std::shared_ptr<const Mesh>> meshes{{"", std::make_shared<const Mesh>(builtInMesh("cube"))}};
    scene.objects.push_back({.mesh = meshes[""], .materials = {snow}, .visible = false});
    for (const StageModel& model : scene.stage.models) {
        auto& mesh = meshes[model.source];
        if (!mesh) mesh = std::make_shared<const Mesh>(builtInMesh(model.source));
        scene.objects.push_back(placedObject(model, mesh, {snow}));
    }
    return {"level", {snow, scene, {480, 270}}, {}};
}

} // namespace

GameCase walkingCase(const std::string& name, const Material& material) {
    Stage stage = comparisonStage();
    stage.lights.resize(1);
    stage.lights.front().shadows = true;
    stage.background = kBackdrop;
    ExportRequest request = comparisonRequest(material, "figure", stage, {384, 384});
    request.sample.value().objects.at(0).pose.animation = "Walk";
    request.sample.value().time = 0.3F;
    return {name, request};
}

std::vector<GameCase> gameCases() {
    GameCase snow = walkingCase("own snow", presetNamed("snow/fresh-snow"));
    snow.request.sample.value().objects.at(0).pose = {};
    snow.ownModel = plainGlb(builtInMesh("figure"));
    return {
        walkingCase("walking", presetNamed("toon/cel")), lampsCase(), surfacesCase(), masksCase(), snow, levelCase()};
}

GameCase gameCaseNamed(const std::string& name) {
    const std::vector<GameCase> cases = gameCases();
    return *std::ranges::find(cases, name, &GameCase::name);
}

double shareMatchingOnBackdrop(const Image& reference, const Image& engine) {
    if (engine.pixels.size() != reference.pixels.size()) return 0;
    double covered = 0, matching = 0;
    for (std::size_t i = 0; i < reference.pixels.size(); ++i) {
        const auto isNear = [](Color first, Color second) {
            return distanceOver(kBackdrop, first, second) <= kTolerance;
        };
        if (isNear(reference.pixels[i], kBackdrop) && isNear(engine.pixels[i], kBackdrop)) continue;
        ++covered;
        matching += isNear(reference.pixels[i], engine.pixels[i]) ? 1 : 0;
    }
    return matching / std::max(covered, 1.);
}

} // namespace inkfrost::testing
