#include "editor/export/gltf/ModelBake.h"

#include <glm/glm.hpp>
#include "editor/export/Glb.h"
#include "editor/export/gltf/Atlas.h"
#include "editor/export/gltf/MToonReport.h"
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
            if (const PortDefinition& port = *compiled.program.uniforms[i].port;
                port.type == ValueType::Texture && !port.holdsMask())
                note({.file = fromUtf8(compiled.values[i].text)});
        return size;
    }

private:
    std::map<std::filesystem::path, std::shared_ptr<const Image>> images_;
};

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

/// A Drawn Face's normals change with the light, so no normal map can hold them.
Scene withoutDrawnFaces(Scene scene) {
    for (std::shared_ptr<const Material>& shared : scene.objects.at(0).materials) {
        Material material = *shared;
        for (Node& node : material.nodes)
            if (node.type == "drawn_face") node.inputs["radius"] = Value(0.F);
        shared = std::make_shared<const Material>(std::move(material));
    }
    return scene;
}

} // namespace

Report bakeModel(const ExportRequest& request, BakedMesh freedom,
                 const std::function<void(std::size_t part, const BakedPart&, const CompiledMaterial&)>& take) {
    const CompiledRequest compiled = compileRequest(request, PerVertex::Ignore);
    const Scene& scene = request.sample.value();
    const Mesh& mesh = *scene.objects.at(0).mesh;
    const bool stays = freedom == BakedMesh::Stays;
    const int side = std::clamp(request.size.y, 64, kLargestBake);
    const double area = std::max(surfaceArea(mesh), 1e-30);
    const float coarsest = std::max<float>(std::sqrt(area / 1.5) / side, 1e-20F);
    const HeadlessContext context;
    SourceImages images;
    GraphMeter meter(withoutDrawnFaces(scene), std::ref(images));
    std::vector<MToonOutcome> outcomes(compiled.materials.size());
    std::vector<std::string> offTheirUvs;
    std::map<bool, Mesh> drawn;
    for (std::size_t i = 0; i < mesh.parts.size(); ++i) {
        const MeshPart& part = mesh.parts[i];
        if (part.indexCount == 0) continue;
        const CompiledMaterial& material = compiled.materials[compiled.ofPart()[i]];
        Mesh& whole = drawn[material.settings.subdivide && !stays];
        if (whole.parts.empty()) whole = stays ? mesh : meshAsDrawn(mesh, material.settings);
        const Mesh alone = partOf(whole, i);
        const glm::ivec2 sourceSize = images.largestSize(material, part);
        const BakeDetail detail{texelFor(alone, sourceSize, coarsest), squareSizeFor(sourceSize, side),
                                sourceSize.x > 0, static_cast<float>(surfaceArea(alone) / area), stays};
        const BakedPart baked = bakePart({meter, i, material}, alone, scene, detail,
                                         [&](float share) { request.advance((i + share) / mesh.parts.size()); });
        take(i, baked, material);
        outcomes[compiled.ofPart()[i]].add(baked);
        if (baked.unwrapped) offTheirUvs.push_back(inQuotes(part.name));
    }
    Report report;
    for (std::size_t i = 0; i < outcomes.size(); ++i) reportMToon(compiled.materials[i], outcomes[i], report);
    if (!offTheirUvs.empty())
        report.push_back(sceneLine(
            stays ? Fidelity::Approximated : Fidelity::Baked, ExportText::tr("UVs"),
            stays ? ExportText::tr("The look of these slots is baked onto the model's own, and where those overlap, "
                                   "one part's look serves for all: %1.",
                                   joined(offTheirUvs, ", "))
                  : ExportText::tr("The look does not follow the model's own, so these slots get new ones: %1.",
                                   joined(offTheirUvs, ", "))));
    report.push_back(sceneLine(Fidelity::Baked, ExportText::tr("Parameters"),
                               ExportText::tr("Each keeps the value that it has now.")));
    return report;
}

} // namespace inkfrost
