#include "editor/export/engine/StageSample.h"

#include "editor/export/Glb.h"
#include "editor/export/SafeNames.h"
#include "renderer/mask/Mask.h"
#include "renderer/scene/Climate.h"
#include "renderer/shadergen/SlotOverrides.h"
#include "renderer/support/Files.h"
#include "renderer/support/Resources.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

template <typename Choice>
Json nameOf(std::optional<Choice> choice, const std::vector<const char*>& names) {
    return choice ? Json(names.at(static_cast<std::size_t>(*choice))) : Json();
}

} // namespace

std::vector<std::string> addSampleModels(const ExportRequest& request, ExportFiles& files) {
    const Scene& scene = request.sample.value();
    std::map<const Mesh*, std::string> written;
    std::vector<std::string> paths(scene.objects.size());
    UniqueNames stems;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (!scene.objects[i].visible) continue;
        request.advance(0.7F + 0.3F * i / paths.size());
        std::string& path = written[scene.objects[i].mesh.get()];
        if (path.empty()) {
            const bool isPlaced = i > 0 && i <= scene.stage.models.size();
            const std::string source = isPlaced ? scene.stage.models[i - 1].source : "";
            path = i == 0 ? "model.glb" : "models/" + stems.fileStem(toUtf8(fromUtf8(source).stem()), "model") + ".glb";
            files[path] = plainGlb(*scene.objects[i].mesh);
        }
        paths[i] = path;
    }
    return paths;
}

bool hasSnowPaint(const Stage& stage) {
    return std::ranges::any_of(stage.snowStrokes, [](const SnowStroke& stroke) { return !stroke.dabs.empty(); });
}

SnowPaint bakedSnowPaint(const std::vector<SnowStroke>& strokes) {
    constexpr int kSide = 1024;
    glm::vec2 low(1e30F), high(-1e30F);
    for (const SnowStroke& stroke : strokes) {
        for (const glm::vec2 dab : stroke.dabs) {
            low = glm::min(low, dab - stroke.radius);
            high = glm::max(high, dab + stroke.radius);
        }
    }
    const float width = 1.05F * std::max({high.x - low.x, high.y - low.y, 12.F}), texel = width / kSide;
    const glm::vec2 corner = (low + high - width) / 2.F;
    std::vector<glm::vec2> marks(std::size_t{kSide} * kSide);
    for (const SnowStroke& stroke : strokes) {
        const glm::vec4 value = snowMarkOf(stroke.tool);
        for (const glm::vec2 dab : stroke.dabs) {
            const glm::vec2 middle = (dab - corner) / texel - 0.5F;
            const float radius = stroke.radius / texel;
            const glm::ivec2 first = glm::max(middle - radius, 0.F), last = glm::min(middle + radius, kSide - 1.F);
            for (int y = first.y; y <= last.y; ++y) {
                for (int x = first.x; x <= last.x; ++x) {
                    const glm::vec4 laid =
                        value * (1 - glm::smoothstep(0.25F, 1.F, glm::distance(middle, {x, y}) / radius));
                    marks[y * kSide + x] = glm::vec2(laid) + marks[y * kSide + x] * (1 - laid.a);
                }
            }
        }
    }
    SnowPaint paint{Image(kSide, kSide), {(low + high) / 2.F, width}};
    std::ranges::transform(marks, paint.picture.pixels.begin(), [](glm::vec2 mark) {
        return toColor({std::max(mark.x, 0.F), mark.y, std::max(-mark.x, 0.F), 1});
    });
    return paint;
}

Json surfaceSettings(const CompiledMaterial& compiled) {
    const SlotOverrides overrides = slotOverrides(compiled.program, *compiled.material);
    return {{"subdivide", jsonOf(compiled.settings.subdivide ? kSubdividedEdge : 0.F)},
            {"caps", compiled.program.reads("snow_hold")},
            {"nearestOnly", compiled.settings.nearestOnly},
            {"keepsAlpha", overrides.keepsAlpha},
            {"keepsVertexColors", overrides.keepsVertexColors},
            {"keepsEmission", overrides.keepsEmission},
            {"keepsNormalScale", overrides.keepsNormalScale},
            {"keepsUvs", overrides.keepsUvs},
            {"sides", nameOf(overrides.sides, {"front", "back", "both"})},
            {"wrap", nameOf(overrides.wrap, {"repeat", "clamp", "mirror"})},
            {"filter", nameOf(overrides.filter, {"linear", "nearest"})},
            {"tiling", jsonOf(overrides.tiling)},
            {"offset", jsonOf(overrides.offset)}};
}

std::string maskLayoutBytes(const Material& material) {
    for (const auto& [path, mask] : material.masks) {
        if (!mask->layout) continue;
        const Mesh& surface = mask->layout->surface;
        std::vector<float> numbers;
        for (const std::uint32_t vertex : surface.indices) {
            const glm::vec3 position = surface.positions[vertex];
            numbers.insert(numbers.end(),
                           {position.x, position.y, position.z, surface.maskUvs[vertex].x, surface.maskUvs[vertex].y});
        }
        return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(float)};
    }
    return {};
}

glm::vec4 addGround(const Scene& scene, std::vector<CompiledMaterial>& materials) {
    const auto [centre, radius] = subjectOf(scene);
    float height = std::numeric_limits<float>::max();
    for (const SceneObject& object : scene.objects)
        if (object.visible)
            for (const glm::vec3 position : object.mesh->positions)
                height = std::min(height, (object.transform * glm::vec4(position, 1)).y);
    height -= std::min(radius * 0.004F, scene.objects.size() > 1 ? 0.03F : 1e9F);

    Material material = parseMaterial(resources().at("shaders/ground.json"), {});
    material.name = "Stage ground";
    material.set("color", scene.stage.groundColor);
    material.set("radius", radius * kGroundReach);
    CompiledMaterial compiled = compileRequest({std::make_shared<const Material>(material)}).materials.front();
    while (std::ranges::count(materials, compiled.stem, &CompiledMaterial::stem) > 0) compiled.stem += '_';
    materials.push_back(std::move(compiled));
    return {centre.x, height, centre.z, radius * kGroundReach};
}

} // namespace inkfrost
