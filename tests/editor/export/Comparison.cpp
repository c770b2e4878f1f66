#include "tests/editor/export/Comparison.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "renderer/gl/HeadlessContext.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/support/GlbBuilder.h"

namespace inkfrost::testing {
namespace {

glm::vec4 premultipliedOver(Color pixel, Color background) {
    const auto premultiplied = [](Color color) {
        const glm::vec4 straight = toVector(color);
        return glm::vec4(glm::vec3(straight) * straight.a, straight.a) * 255.F;
    };
    return premultiplied(pixel) + premultiplied(background) * (1 - toVector(pixel).a);
}

} // namespace

Stage comparisonStage() {
    Stage stage;
    stage.camera = defaultStage().camera;
    stage.lights = {{.towardLight = {-0.45F, 0.8F, 0.75F}, .color = {0xff, 0xf4, 0xe0}, .intensity = 0.9F},
                    {.type = Light::Type::Point,
                     .position = {1.8F, 0.2F, 1.2F},
                     .range = 5,
                     .color = {0x80, 0xb0, 0xff},
                     .intensity = 0.6F}};
    stage.ambient = {0x38, 0x40, 0x4f};
    stage.background = {0, 0, 0, 0};
    stage.samples = 1;
    return stage;
}

ExportRequest comparisonRequest(const Material& material, std::string_view mesh, const Stage& stage, glm::ivec2 size) {
    static std::map<std::string, std::shared_ptr<const Mesh>> meshes;
    auto& made = meshes[std::string(mesh)];
    if (!made) made = std::make_shared<const Mesh>(builtInMesh(mesh));
    const auto shared = std::make_shared<const Material>(material);
    return {shared, Scene{.stage = stage, .objects = {{made, {shared}, modelMatrix(stage.model, *made)}}}, size};
}

ExportRequest onSuitedModel(const ExportTarget& target, ExportRequest request, const ScratchFolder& folder) {
    if (target.name != "vrm" || !request.sample) return request;
    const std::string source = toUtf8(folder.write("avatar.vrm", riggedVrm(1).bytes()));
    request.sample->stage.model.source = source;
    request.sample->objects.at(0).mesh = loadModelAfresh(source).value_or(LoadedModel()).mesh;
    request.size = {64, 64};
    return request;
}

Scene sampleOf(const ExportRequest& request) {
    if (!request.sample) throw Error("the request has no sample scene");
    return *request.sample;
}

Image referencePicture(const ExportRequest& request) {
    const HeadlessContext context;
    return Renderer().picture(sampleOf(request), request.size);
}

std::vector<Preset> assortedPresets() {
    std::vector<Preset> presets;
    for (const char* name : {"classic/ramp-posterized", "classic/two-tone-vertex", "snow/fresh-snow", "toon/anime-hair",
                             "toon/cel", "toon/manga"})
        presets.push_back({name, presetNamed(name)});
    return presets;
}

int distanceOver(Color background, Color first, Color second) {
    const glm::vec4 apart = glm::abs(premultipliedOver(first, background) - premultipliedOver(second, background));
    return static_cast<int>(std::lround(std::max({apart.r, apart.g, apart.b, apart.a})));
}

double matchingShare(const Image& reference, const Image& engine, Color background, int tolerance) {
    if (reference.width != engine.width || reference.height != engine.height) return 0;
    int covered = 0, matching = 0;
    for (std::size_t i = 0; i < reference.pixels.size(); ++i) {
        const bool matches = distanceOver(background, reference.pixels[i], engine.pixels[i]) <= tolerance;
        if (reference.pixels[i].a == 0 && matches) continue;
        ++covered;
        matching += matches ? 1 : 0;
    }
    return covered == 0 ? 0 : static_cast<double>(matching) / covered;
}

void keepPictures(const std::string& target, std::string name, const Image& reference, const Image& engine) {
    const QString folder = qEnvironmentVariable("INKFROST_TEST_PICTURES");
    if (folder.isEmpty() || engine.pixels.empty()) return;
    std::ranges::replace(name, '/', '-');
    unpack({{name + ".viewport.png", encodePng(reference)}, {name + ".engine.png", encodePng(engine)}},
           toPath(folder) / target);
}

std::vector<std::string> hostileNames() {
    return {"say \"hi\" 'there' `${boom}`",
            "*/ boom(); /* \\",
            "../../escape",
            "</script><img src=x onerror=boom()>",
            "two\nlines // \r#error boom",
            "雪 材质",
            "float",
            "class",
            "Class",
            "in_0",
            "__proto__",
            "color",
            "1st",
            "NUL",
            "@NAME@",
            "?!"};
}

Material hostileMaterial(const std::string& name) {
    Material material = starterMaterial();
    material.name = material.description = name;
    renameRamp(material, std::string(material.ramps.begin()->first), name);
    const std::string output = outputNode(material)->id, outline = addNode(material, kOutlineNode, {});
    connectPorts(material, {outline, "outline"}, {output, "outline"});
    material.nodes.push_back({.id = name, .type = "number"});
    Link sum{name, material.catalogue->find("number")->outputs.at(0).name};
    for (const std::string& parameter : hostileNames()) {
        const std::string add = addNode(material, "math", {});
        connectPorts(material, sum, {add, "a"});
        setInput(material, {add, "b"}, 0.05F);
        material.parameter(exposeInput(material, {add, "b"}, parameter))->help = parameter;
        sum = {add, material.catalogue->find("math")->outputs.at(0).name};
    }
    connectPorts(material, sum, {outline, "color"});
    return material;
}

void unpack(const ExportFiles& files, const std::filesystem::path& folder) {
    for (const auto& [name, bytes] : files) {
        const std::filesystem::path file = folder / fromUtf8(name);
        std::filesystem::create_directories(file.parent_path());
        saveFile(file, bytes);
    }
}

} // namespace inkfrost::testing
