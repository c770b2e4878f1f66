#include "editor/export/gltf/Gltf.h"

#include <glm/glm.hpp>

#include "editor/export/gltf/Atlas.h"
#include "editor/export/gltf/MToonReport.h"
#include "editor/export/gltf/MToonWriter.h"
#include "editor/export/gltf/Probes.h"
#include "renderer/gl/HeadlessContext.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// Reads each file once. A missing one is an error here, where the viewport would show a placeholder.
class SourceImages {
public:
    std::shared_ptr<const Image> operator()(const std::filesystem::path& file) {
        auto& image = images_[file];
        if (!image) image = std::make_shared<const Image>(loadImage(file));
        return image;
    }

    /// Of the largest texture that the part's look reads; zero if it reads none.
    glm::ivec2 largestSize(const CompiledMaterial& compiled, const MeshPart& part) {
        glm::ivec2 size(0);
        const auto note = [&](const MeshTexture& texture) {
            if (texture.empty()) return;
            const auto image = texture.image ? texture.image : (*this)(texture.file);
            size = glm::max(size, {image->width, image->height});
        };
        if (compiled.program.reads("model_color") || compiled.program.reads("model_alpha")) note(part.baseTexture);
        if (compiled.program.reads("model_normal")) note(part.normalTexture);
        for (std::size_t i = 0; i < compiled.values.size(); ++i)
            if (compiled.program.uniforms[i].port->type == ValueType::Texture)
                note({.file = fromUtf8(compiled.values[i].text)});
        return size;
    }

private:
    std::map<std::filesystem::path, std::shared_ptr<const Image>> images_;
};

double surfaceArea(const Mesh& mesh) {
    double area = 0;
    for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3) area += faceArea(mesh, corner);
    return area;
}

/// `coarsest`, or finer if that would lose the detail of a texture of this size on the part's own UVs.
float texelFor(const Mesh& part, glm::ivec2 sourceSize, float coarsest) {
    if (part.uvs.empty()) return coarsest;
    Mesh onTexture{.indices = part.indices};
    for (const glm::vec2 uv : part.uvs) onTexture.positions.emplace_back(uv * glm::vec2(sourceSize), 0);
    const float own = std::sqrt(surfaceArea(part) / std::max(surfaceArea(onTexture), 1.));
    // A tiled texture could ask for any number of texels.
    return std::clamp(own, coarsest / 4, coarsest);
}

/// A whole multiple of the source's size, so that its texels are not blurred, and at least `side`.
glm::ivec2 squareSizeFor(glm::ivec2 sourceSize, int side) {
    const glm::ivec2 source = glm::max(sourceSize, 1);
    const int longer = std::max(source.x, source.y), shorter = std::min(source.x, source.y);
    const glm::ivec2 size = source * ((side + longer - 1) / longer);
    return glm::min(shorter == 1 ? glm::max(size, side) : size, kLargestBake);
}

ExportResult makeGltf(const ExportRequest& request) {
    const CompiledRequest compiled = compileRequest(request, PerVertex::Ignore);
    const Scene& scene = request.sample.value();
    const SceneObject& object = scene.objects.at(0);
    const Mesh& mesh = *object.mesh;
    const float scale = glm::length(glm::vec3(object.transform[0]));
    const int side = std::clamp(request.size.y, 64, kLargestBake);
    const double area = std::max(surfaceArea(mesh), 1e-30);
    const float coarsest = std::max<float>(std::sqrt(area / 1.5) / side, 1e-20F);

    const HeadlessContext context;
    SourceImages images;
    GraphMeter meter(scene, std::ref(images));
    GlbWriter glb;
    MToonWriter writer(glb, scale, request.size.y);
    std::vector<MToonOutcome> outcomes(compiled.materials.size());
    std::vector<std::string> unwrapped;
    std::map<bool, Mesh> drawn;
    for (std::size_t i = 0; i < mesh.parts.size(); ++i) {
        const MeshPart& part = mesh.parts[i];
        if (part.indexCount == 0) continue;
        const CompiledMaterial& material = compiled.materials[compiled.ofPart[i]];
        Mesh& whole = drawn[material.settings.subdivide];
        if (whole.parts.empty()) whole = meshAsDrawn(mesh, material.settings);
        const Mesh alone = partOf(whole, i);
        const glm::ivec2 sourceSize = images.largestSize(material, part);
        const BakeDetail detail{texelFor(alone, sourceSize, coarsest), squareSizeFor(sourceSize, side),
                                sourceSize.x > 0, static_cast<float>(surfaceArea(alone) / area)};
        const BakedPart baked = bakePart({meter, i, material}, alone, scene, detail,
                                         [&](float share) { request.advance((i + share) / mesh.parts.size()); });
        writer.add(part.name, baked, material.settings);
        outcomes[compiled.ofPart[i]].add(baked);
        if (baked.unwrapped) unwrapped.push_back(inQuotes(part.name));
    }

    ExportResult result;
    const CompiledMaterial& own = compiled.materials[0];
    const glm::quat rotation = glm::normalize(glm::quat_cast(glm::mat3(object.transform) / scale));
    result.files[own.stem + ".glb"] = glb.finish(own.material->name, rotation);
    for (std::size_t i = 0; i < outcomes.size(); ++i) reportMToon(compiled.materials[i], outcomes[i], result.report);
    const auto note = [&](Fidelity fidelity, std::string feature, std::string sentence) {
        result.report.push_back(sceneLine(fidelity, std::move(feature), std::move(sentence)));
    };
    if (!unwrapped.empty())
        note(Fidelity::Baked, ExportText::tr("UVs"),
             ExportText::tr("The look does not follow the model's own, so these slots get new ones: %1.",
                            joined(unwrapped, ", ")));
    note(Fidelity::Baked, ExportText::tr("Parameters"), ExportText::tr("Each keeps the value that it has now."));
    note(Fidelity::Dropped, ExportText::tr("Stage and rig"),
         ExportText::tr("The file has no lights, camera or ground, and no bones, blend shapes or animation."));
    return result;
}

} // namespace

ExportTarget gltfTarget() {
    return {.name = "gltf",
            .label = "glTF (MToon)",
            .summary = ExportText::tr("The model as one GLB file, with the nearest MToon material for each slot and "
                                      "snow baked into its shape and textures."),
            .proof =
                ExportText::tr("Checked by Khronos's validator, and drawn by three-vrm beside the viewport's picture."),
            .runInEngine = true,
            .make = makeGltf,
            .needsModel = true};
}

} // namespace inkfrost
