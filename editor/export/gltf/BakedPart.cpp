#include "editor/export/gltf/BakedPart.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "editor/export/gltf/Atlas.h"
#include "editor/export/gltf/Probes.h"
#include "editor/export/gltf/Seams.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/shadergen/SlotOverrides.h"

namespace inkfrost {
namespace {

using Readings = GraphMeter::Readings;

bool looksAlike(Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)}) <= 1;
}

bool isEven(const Image& image) {
    return std::ranges::all_of(image.pixels, [&](Color pixel) { return looksAlike(pixel, image.pixels[0]); });
}

/// One of the pictures that a part gets, and how to measure it on any sheet.
struct BakeLayer {
    Image* image;
    std::function<Readings(const MeterSheet&)> measure;
    std::function<Color(const glm::vec4&)> store;

    Image on(const MeterSheet& sheet) const {
        Readings readings = measure(sheet);
        padReadings(readings, sheet.size);
        Image picture(sheet.size.x, sheet.size.y);
        std::ranges::transform(readings, picture.pixels.begin(), store);
        return picture;
    }
};

std::vector<BakeLayer> layersOf(const PartMeter& part, BakedPart& baked) {
    const auto colors = [&part](const std::vector<MeterCondition>& conditions) {
        return [&part, conditions](const MeterSheet& sheet) { return part.meter.colors(part.part, sheet, conditions); };
    };
    const auto opaque = [](const glm::vec4& color) { return storedColor({glm::vec3(color), 1}); };
    std::vector<BakeLayer> layers{
        {&baked.lit, colors(baked.transition.lit), opaque},
        {&baked.shade, colors(baked.transition.shade), opaque},
        {&baked.emission, colors(baked.transition.emission), opaque},
        {&baked.normals, [&part](const MeterSheet& sheet) { return part.meter.normals(part.part, sheet); },
         [](const glm::vec4& normal) {
             return toColor({glm::vec3(normal) / 2.F + 0.5F, 1});
         }}};
    if (baked.surface.alphaMode != AlphaMode::Opaque) layers[0].store = storedColor;
    if (const float width = baked.outline.width; width > 0)
        layers.push_back({&baked.outline.widths,
                          [&part](const MeterSheet& sheet) { return part.meter.outlines(part.part, sheet, {}); },
                          [width](const glm::vec4& line) {
                              return toColor({glm::vec3(line.w / width), 1});
                          }});
    return layers;
}

/// One colour, or one tint of the surface: whichever is nearer.
void fitOutlineColor(const PartMeter& part, const MeterSheet& probes, BakedPart::Outline& outline) {
    Readings lines, surfaces;
    for (const float facing : {-0.4F, 0.7F}) {
        const MeterCondition condition{.facing = facing};
        std::ranges::copy(part.meter.outlines(part.part, probes, condition), std::back_inserter(lines));
        std::ranges::copy(part.meter.colors(part.part, probes, {&condition, 1}), std::back_inserter(surfaces));
    }
    const glm::vec3 flat = glm::min(meanReading(lines), 1.F);
    const glm::vec3 tint = glm::min(flat / glm::max(glm::vec3(meanReading(surfaces)), 1e-6F), 1.F);
    float flatError = 0, tintError = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        flatError += glm::distance(glm::vec3(lines[i]), flat);
        tintError += glm::distance(glm::vec3(lines[i]), tint * glm::vec3(surfaces[i]));
    }
    // A line that ignores the lights should go on ignoring them, unless the tint is clearly better.
    outline.tinted = tintError + 1e-3F * lines.size() < flatError;
    outline.color = outline.tinted ? tint : flat;
}

void applyOffsets(const PartMeter& part, const MeterSheet& vertices, BakedPart& baked) {
    const Readings offsets = part.meter.offsets(part.part, vertices);
    // Where it has moved, the mesh takes the normal that the graph shades it by, which is the snow's own.
    const Readings normals = baked.unwrapped ? part.meter.normals(part.part, vertices) : Readings();
    Mesh& mesh = baked.mesh;
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        const glm::vec3 offset = offsets[i];
        if (offset == glm::vec3(0) || !std::isfinite(glm::length(offset))) continue;
        baked.moved = true;
        mesh.positions[i] += offset;
        if (baked.unwrapped) mesh.normals[i] = unitOr(normals[i], mesh.normals[i]);
    }
}

} // namespace

BakedPart bakePart(const PartMeter& part, const Mesh& mesh, const Scene& scene, const BakeDetail& detail,
                   const std::function<void(float)>& advance) {
    const MeterSheet few = probeSheet(mesh, 8), many = probeSheet(mesh, 32), vertices = vertexSheet(mesh);
    BakedPart baked{.mesh = mesh, .transition = fitTransition(part, few)};
    baked.mesh.colors.clear();
    baked.mesh.extraUvs.clear();
    baked.mesh.maskUvs.clear();
    baked.surface = slotOverrides(part.compiled.program, *part.compiled.material).appliedTo(mesh.parts.at(0).surface);
    if (const AlphaMode own = part.compiled.settings.alphaMode; own != AlphaMode::Opaque) {
        baked.surface.alphaMode = std::max(own, baked.surface.alphaMode);
        baked.surface.alphaCutoff = meanReading(part.meter.normals(part.part, few)).w;
    }
    if (part.compiled.program.outline) {
        for (const glm::vec4& line : part.meter.outlines(part.part, vertices, {}))
            if (std::isfinite(line.w)) baked.outline.width = std::max(baked.outline.width, line.w);
        fitOutlineColor(part, few, baked.outline);
    }
    advance(0.1F);

    // The model's own UVs will do if each picture depends on nothing else.
    std::vector<BakeLayer> layers = layersOf(part, baked);
    const MeterSheet flat = flattened(many);
    const Program& program = part.compiled.program;
    baked.unwrapped = !part.compiled.material->masks.empty() ||
                      (!mesh.colors.empty() && (baked.surface.vertexColorsTint || program.reads("vertex_color") ||
                                                program.reads("vertex_alpha")));
    bool varies = baked.unwrapped || (detail.textured && !mesh.uvs.empty());
    bool followsUvs = true;
    for (const BakeLayer& layer : layers) {
        if (baked.unwrapped) break;
        const Image probed = layer.on(many);
        *layer.image = Image(1, 1, probed.pixels[0]);
        varies |= !isEven(probed);
        followsUvs = followsUvs && std::ranges::equal(probed.pixels, layer.on(flat).pixels, looksAlike);
        baked.unwrapped = varies && !followsUvs;
    }
    if (!detail.meshStays) applyOffsets(part, vertices, baked);
    const MeterSheet sheet = !baked.unwrapped   ? squareSheet(detail.squareSize)
                             : detail.meshStays ? ownUvSheet(mesh, detail.squareSize)
                                                : unwrapForBaking(mesh, baked.mesh, detail.texel);
    for (std::size_t i = 0; varies && i < layers.size(); ++i) {
        advance(0.2F + 0.7F * i / layers.size());
        Image& image = *layers[i].image = layers[i].on(sheet);
        if (isEven(image)) image = Image(1, 1, image.pixels[0]);
    }
    const bool litVaries = baked.lit.pixels.size() > 1;
    baked.matcap = fitMatcap(part, mesh, scene, litVaries ? baked.transition.lit : std::vector<MeterCondition>(),
                             detail.areaShare);
    if (baked.outline.width > 0 && !detail.meshStays) stitchHardEdges(baked.mesh);
    // Readers make their own from the UVs, and three-vrm cannot draw a normal map on a mesh that brings them.
    baked.mesh.tangents.clear();
    return baked;
}

} // namespace inkfrost
