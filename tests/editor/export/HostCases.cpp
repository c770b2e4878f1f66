#include <glm/gtc/matrix_transform.hpp>

#include "renderer/mask/Texels.h"
#include "renderer/material/Edits.h"
#include "renderer/material/MaskFitter.h"
#include "renderer/material/Masks.h"
#include "renderer/scene/Shapes.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/FeatureCase.h"

namespace inkfrost::testing {
namespace {

using SwitchOff = std::function<void(CaseScene&)>;

void addFeature(FeatureCase& to, const std::string& row, const SwitchOff& switchOff, QRect area = Feature().area) {
    CaseScene off = to.scene;
    switchOff(off);
    to.features.push_back({row, {}, std::make_shared<const CaseScene>(std::move(off)), area});
}

SwitchOff setting(const InputId& input, const Value& value) {
    return [=](CaseScene& scene) { setInput(scene.material, input, value); };
}

SwitchOff resetting(const InputId& input) {
    return [=](CaseScene& scene) { resetInput(scene.material, input); };
}

void removeLastLight(CaseScene& scene) {
    scene.stage.lights.pop_back();
}

Mesh ballAt(glm::vec3 centre, float radius) {
    return transformed(smoothSheet(24, 12, onSphere),
                       glm::scale(glm::translate(glm::mat4(1), centre), glm::vec3(radius)));
}

/// Turned so that three of its faces show.
Mesh cubeAt(glm::vec3 centre, float half) {
    return transformed(flatBox(glm::vec3(-half), glm::vec3(half)),
                       glm::rotate(glm::translate(glm::mat4(1), centre), 0.8F, {0.7F, -1, 0.1F}));
}

/// A little askew, so that no side runs along a row of pixels.
Mesh cardAt(glm::vec3 centre, float half) {
    return smoothSheet(1, 1, [&](glm::vec2 uv) {
        const glm::vec2 at = (uv * 2.F - 1.F) * half;
        return centre + glm::vec3(at.x - 0.11F * at.y, at.y + 0.11F * at.x, 0);
    });
}

/// The model's own colour and normal map under Blinn-Phong, with these settings of the Output.
Material glossyMaterial(Inputs output = {}) {
    Material material{.name = "Glossy"};
    output["color"] = addWired(material, "blinn_phong",
                               {{"color", addWired(material, "base_color", {{"tint", Color{210, 190, 170}}})},
                                {"normal", addWired(material, "normal_map")},
                                {"specular", Color{120, 120, 120}}});
    addWired(material, kOutputNode, output);
    return material;
}

Material outlinedMaterial(Inputs outline) {
    Material material = glossyMaterial();
    outline["color"] = Color{200, 40, 120};
    connectPorts(material, addWired(material, kOutlineNode, outline), {"output", "outline"});
    return material;
}

// A ball has no sharp edge, so its outline is all hull. A card has no back for a hull, so its outline is all strokes.
FeatureCase inkCase() {
    constexpr int kHalf = kCaseSide / 2;
    const QRect ball(0, 0, kHalf, kHalf), card(kHalf, 0, kHalf, kHalf), cube(0, kHalf, kCaseSide, kHalf);
    Mesh shapes = ballAt({-0.5F, 0.5F, 0}, 0.38F);
    append(shapes, cardAt({0.5F, 0.5F, 0}, 0.3F));
    append(shapes, cubeAt({0.1F, -0.5F, 0}, 0.24F));
    FeatureCase ink{"ink", {outlinedMaterial({{"width", 5.F}, {"creases", true}}), facingCamera(shapes), caseStage()}};
    ink.scene.mesh.parts.front().baseColor = {150, 200, 255};
    const SwitchOff noOutline = resetting({"output", "outline"});
    addFeature(ink, "Hull", noOutline, ball);
    addFeature(ink, "Strokes", noOutline, card);
    addFeature(ink, "Strokes", noOutline, cube);
    addFeature(ink, "Inner lines", resetting({"outline", "creases"}));
    addFeature(ink, "Outline in pixels", setting({"outline", "width"}, 2.F), ball);
    addFeature(
        ink, "outline", [](CaseScene& scene) { scene.material.node("outline")->muted = true; }, ball);
    addFeature(ink, "output", resetting({"output", "color"}), ball);
    addFeature(ink, "Directional light", removeLastLight, ball);
    addFeature(
        ink, "Ambient light",
        [](CaseScene& scene) {
            scene.stage.ambient = {0, 0, 0};
        },
        ball);
    addFeature(
        ink, "Model colour",
        [](CaseScene& scene) {
            scene.mesh.parts.front().baseColor = {255, 255, 255};
        },
        ball);
    addFeature(
        ink, "Linear space", [](CaseScene& scene) { scene.material.colorSpace = ColorSpace::Gamma; }, ball);
    return ink;
}

FeatureCase metresCase() {
    const Inputs outline{{"width", 0.09F}, {"units", std::string("metres")}, {"lighting", std::string("level")}};
    FeatureCase metres{"metres", {outlinedMaterial(outline), facingCamera(ballAt({0.1F, 0, 0}, 0.6F)), caseStage()}};
    metres.scene.material.colorSpace = ColorSpace::Gamma;
    metres.scene.stage.camera.orthoHeight = 1.8F;
    metres.scene.stage.lights.front().intensity = 0.4F;
    addFeature(metres, "Outline in metres", setting({"outline", "units"}, std::string("object")));
    addFeature(metres, "outline", resetting({"outline", "lighting"}));
    addFeature(metres, "Orthographic camera", [](CaseScene& scene) { scene.stage.camera.orthoHeight.reset(); });
    addFeature(metres, "Gamma space", [](CaseScene& scene) { scene.material.colorSpace = ColorSpace::Linear; });
    return metres;
}

FeatureCase liftCase() {
    const Inputs outline{{"width", 0.06F}, {"units", std::string("object")}, {"lighting", std::string("shaded")}};
    FeatureCase lift{"lift", {outlinedMaterial(outline), facingCamera(ballAt({0, -0.1F, 0}, 0.6F)), caseStage()}};
    Material& material = lift.scene.material;
    const std::string snow = addWired(material, "snow_cover", {{"thickness", 0.25F}, {"shelter", 0.F}}).node;
    connectPorts(material, {snow, "offset"}, {"output", "offset"});
    connectPorts(material, addWired(material, "noise", {{"scale", 2.F}}), {"outline", "width_scale"});
    addFeature(lift, "Lift", resetting({"output", "offset"}));
    addFeature(lift, "Outline in object units", setting({"outline", "units"}, std::string("metres")));
    addFeature(lift, "outline", resetting({"outline", "lighting"}));
    addFeature(lift, "outline", resetting({"outline", "width_scale"}));
    return lift;
}

FeatureCase drawnLineCase() {
    const Inputs outline{{"width", 7.F},      {"wobble", 0.9F},   {"wobble_scale", 3.F},
                         {"fade_start", 1.F}, {"fade_end", 12.F}, {"depth_offset", 0.6F}};
    Mesh shapes = ballAt({0, 0, -0.3F}, 0.7F);
    append(shapes, ballAt({0.1F, 0, 0.62F}, 0.2F));
    FeatureCase line{"drawn line", {outlinedMaterial(outline), facingCamera(shapes), caseStage()}};
    setInput(line.scene.material, {"output", "pixel_height"}, 96.F);
    for (const char* port : {"wobble", "fade_end", "depth_offset"})
        addFeature(line, "outline", resetting({"outline", port}));
    addFeature(line, "output", resetting({"output", "pixel_height"}));
    return line;
}

FeatureCase showThroughCase() {
    Material material = glossyMaterial();
    const Link stripes = addWired(material, "threshold", {{"value", addWired(material, "noise", {{"scale", 2.F}})}});
    connectPorts(material, addWired(material, "math", {{"a", stripes}, {"b", 0.F}}), {"output", "show_through"});
    Mesh shapes = ballAt({0.25F, 0, -0.1F}, 0.55F);
    append(shapes, ballAt({-0.25F, 0, 0}, 0.55F));
    FeatureCase through{"show through", {material, facingCamera(shapes), caseStage()}};
    addFeature(through, "output", resetting({"output", "show_through"}));
    return through;
}

FeatureCase maskCase() {
    FeatureCase painted{"painted mask", {showingNode("painted_mask"), facingCamera(ballAt({}, 0.8F)), caseStage()}};
    const MaskFitter::LaidOut laidOut = MaskFitter().laidOut(std::make_shared<const Mesh>(painted.scene.mesh));
    const Mask blank(1024, 0, laidOut.layout);
    const auto slope = [&](const SurfacePoint& point) { return 0.6F + 0.6F * point.of(laidOut.mesh->positions).x; };
    const std::vector<bool> all(laidOut.mesh->indices.size() / 3, true);
    setMask(painted.scene.material, {"painted_mask", "map"},
            repainted(blank, *laidOut.mesh, all, slope).value_or(blank));
    addFeature(painted, "Painted mask", resetting({"painted_mask", "map"}));
    return painted;
}

FeatureCase subdivisionCase() {
    FeatureCase snow{"subdivision",
                     {glossyMaterial({{"subdivide", true}}), facingCamera(cubeAt({}, 0.4F)), caseStage()}};
    Material& material = snow.scene.material;
    const Link lumps = addWired(material, "displace", {{"amount", 0.25F}, {"mask", addWired(material, "noise")}});
    connectPorts(material, lumps, {"output", "offset"});
    addFeature(snow, "Subdivision", resetting({"output", "subdivide"}));
    addFeature(snow, "Lift", resetting({"output", "offset"}));
    return snow;
}

FeatureCase tessellationCase() {
    const Material material = glossyMaterial({{"tessellate", true}, {"phong", 1.F}});
    FeatureCase round{"tessellation", {material, facingCamera(smoothSheet(6, 4, onSphere)), caseStage()}};
    addFeature(round, "Tessellation", resetting({"output", "tessellate"}));
    return round;
}

FeatureCase shelterCase() {
    Mesh table = flatFace({{-1, 0, 1}, {1, 0, 1}, {1, 0, -1}, {-1, 0, -1}});
    append(table, flatFace({{-0.6F, 0.9F, 0.7F}, {0.6F, 0.9F, 0.7F}, {0.6F, 0.9F, -0.5F}, {-0.6F, 0.9F, -0.5F}}));
    prepare(table);
    Material material{.name = "Shelter"};
    const Link cover = addWired(material, "snow_cover", {{"thickness", 0.F}});
    addWired(material, kOutputNode, {{"color", cover}, {"offset", Link{cover.node, "offset"}}, {"subdivide", true}});
    FeatureCase shelter{"shelter", {material, table, caseStage()}};
    shelter.scene.stage.model = {};
    shelter.scene.stage.camera.position.y = 2;
    addFeature(shelter, "Shelter", setting({cover.node, "shelter"}, 0.F));
    return shelter;
}

FeatureCase surfaceCase(const std::filesystem::path& texture) {
    Material material = glossyMaterial({{"alpha_mode", std::string("cutout")}, {"two_sided", true}});
    const std::string holes = addWired(material, "texture", {{"map", toUtf8(texture)}}).node;
    connectPorts(material, {holes, "alpha"}, {"output", "alpha"});
    FeatureCase surface{"surface", {material, facingCamera(cubeAt({}, 0.5F)), caseStage()}};
    MeshPart& part = surface.scene.mesh.parts.front();
    part.baseTexture.image = std::make_shared<const Image>(wavyTexture());
    part.normalTexture.file = texture;
    addFeature(surface, "Cut-out", setting({"output", "alpha_mode"}, std::string("opaque")));
    addFeature(surface, "Two sides", setting({"output", "two_sided"}, false));
    addFeature(surface, "Model texture", [](CaseScene& scene) { scene.mesh.parts.front().baseTexture = {}; });
    addFeature(surface, "Model normal map", [](CaseScene& scene) { scene.mesh.parts.front().normalTexture = {}; });
    return surface;
}

FeatureCase blendingCase() {
    const Material material = glossyMaterial({{"alpha_mode", std::string("blend")}, {"alpha", 0.25F}});
    FeatureCase glass{"blending", {material, facingCamera(ballAt({}, 0.8F)), caseStage()}};
    addFeature(glass, "Blending", setting({"output", "alpha_mode"}, std::string("opaque")));
    return glass;
}

// One card that fills the picture, so that the engine's own anti-aliasing has no edge to work on.
FeatureCase smoothingCase() {
    Material material{.name = "Bands"};
    const Link bands = addWired(material, "threshold", {{"value", addWired(material, "noise")}});
    addWired(material, kOutputNode, {{"color", bands}});
    FeatureCase smooth{"band smoothing", {material, facingCamera(cardAt({}, 1.3F)), caseStage()}};
    smooth.scene.stage.samples = 4;
    addFeature(smooth, "Band smoothing", [](CaseScene& scene) { scene.stage.samples = 1; });
    return smooth;
}

/// A ball in front of a wall, under the case's own light and one more.
FeatureCase lightCase(const std::string& row, const std::optional<Light>& second) {
    Mesh shapes = ballAt({-0.15F, 0.1F, 0.25F}, 0.35F);
    append(shapes, cardAt({0, 0, -0.2F}, 0.7F));
    FeatureCase lit{row, {glossyMaterial(), facingCamera(shapes), caseStage()}};
    if (!second) return lit;
    lit.scene.stage.lights.front().intensity = 0.3F;
    lit.scene.stage.lights.push_back(*second);
    addFeature(lit, row, removeLastLight);
    return lit;
}

FeatureCase shadowCase() {
    FeatureCase shadow = lightCase("Cast shadows", {});
    shadow.scene.stage.lights.front().shadows = true;
    addFeature(shadow, shadow.name, [](CaseScene& scene) { scene.stage.lights.front().shadows = false; });
    return shadow;
}

FeatureCase perVertexCase(const Light& lamp) {
    FeatureCase coarse = lightCase("Lighting per vertex", {});
    coarse.scene.stage.lights.push_back(lamp);
    Material& material = coarse.scene.material;
    const Link result = addWired(material, kPerVertexNode, {{"color", Link{"blinn_phong", "color"}}});
    connectPorts(material, result, {"output", "color"});
    addFeature(coarse, coarse.name, [&](CaseScene& scene) { scene.material.node(result.node)->muted = true; });
    return coarse;
}

} // namespace

std::vector<FeatureCase> hostCases(const std::filesystem::path& texture) {
    const Color blue{0x80, 0xb0, 0xff};
    const Light lamp{
        .type = Light::Type::Point, .position = {1.5F, 0.3F, 1.4F}, .range = 5, .color = blue, .intensity = 1.5F};
    Light spot = lamp;
    spot.type = Light::Type::Spot;
    spot.angle = 28;
    spot.softness = 0.4F;
    return {inkCase(),
            metresCase(),
            liftCase(),
            drawnLineCase(),
            showThroughCase(),
            maskCase(),
            subdivisionCase(),
            tessellationCase(),
            shelterCase(),
            surfaceCase(texture),
            blendingCase(),
            smoothingCase(),
            lightCase("Point light", lamp),
            lightCase("Spot light", spot),
            lightCase("Second directional light", Light{.towardLight = {1, 0.1F, 0.6F}, .color = blue}),
            shadowCase(),
            perVertexCase(lamp)};
}

} // namespace inkfrost::testing
