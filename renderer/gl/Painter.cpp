#include "renderer/gl/Painter.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/gl/ShaderInputs.h"

namespace inkfrost {

Painter::Painter(GpuCaches& caches, const Frame& frame)
    : caches_(caches), frame_(frame), camera_(frame.view.matrices.projection * frame.view.matrices.view) {}

Painter::Faces Painter::facesOf(const Item& item) {
    return item.look->settings.twoSided ? Faces::Both : Faces::Front;
}

Variant Painter::variantOf(const Item& item, PassKind pass) const {
    const Look& look = *item.look;
    const MeshPart& part = item.mesh->parts[item.part];
    const Pass& code = passOf(look.graph->program, pass);
    Variant variant{.pass = pass,
                    .alphaMode = look.settings.alphaMode,
                    .antialias = frame_.antialias && pass != PassKind::Depth,
                    .tessellate = look.settings.tessellate,
                    .twoSided = look.settings.twoSided && (pass == PassKind::Surface || pass == PassKind::Probe),
                    .modelTexture = !part.baseTexture.empty(),
                    .modelNormalMap = !part.normalTexture.empty()};
    if (code.vertex.readsLights() || code.fragment.readsLights())
        for (std::size_t i = 0; i < frame_.shadows.size(); ++i)
            variant.lights.push_back({frame_.scene.stage.lights[i].type, frame_.shadows[i].layer});
    for (const auto* texture : look.textures) variant.texturesSet.push_back(texture != nullptr);
    return variant;
}

void Painter::draw(const Item& item, const Variant& variant, Faces faces, const glm::mat4& viewProjection,
                   float id) const {
    const auto kind = variant.pass == PassKind::Edges ? GpuMesh::Kind::SharpEdges : GpuMesh::Kind::Triangles;
    const GpuMesh& mesh = caches_.meshes.get(item.mesh, item.look->settings.subdivide, kind);
    if (mesh.isEmpty(item.part)) return;

    const auto shader = caches_.programs.shader(*item.look->graph, variant);
    shader->use();
    shader->set("u_view_projection", viewProjection);
    shader->set("u_part", id);
    setShaderInputs(*shader, frame_, item, caches_.textures);

    setEnabled(GL_CULL_FACE, faces != Faces::Both);
    glCullFace(faces == Faces::Front ? GL_BACK : GL_FRONT);
    glFrontFace(glm::determinant(glm::mat3(item.transform)) < 0 ? GL_CW : GL_CCW);
    mesh.draw(item.part, variant.tessellate);
}

void Painter::drawOutline(const Item& item) const {
    if (!item.look->graph->program.outline) return;
    draw(item, variantOf(item, PassKind::Hull), Faces::Back, camera_);
    draw(item, variantOf(item, PassKind::Edges), Faces::Both, camera_);
}

void Painter::drawBlended(const Item& item) const {
    const Variant surface = variantOf(item, PassKind::Surface);
    glDepthMask(GL_FALSE);
    if (item.look->settings.twoSided) draw(item, surface, Faces::Back, camera_);
    draw(item, surface, Faces::Front, camera_);
    glDepthMask(GL_TRUE);
    if (!item.look->graph->program.outline) return;
    // Without the surface's depth, the inside of the hull would show through it.
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw(item, surface, facesOf(item), camera_);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    drawOutline(item);
}

void Painter::drawAll() const {
    std::vector<const Item*> solid, blended;
    glEnable(GL_BLEND);
    for (const Item& item : frame_.items) {
        // The ground goes under everything, so that it does not cover the outline of what stands on it.
        if (item.object < 0)
            drawBlended(item);
        else
            (item.look->settings.alphaMode == AlphaMode::Blend ? blended : solid).push_back(&item);
    }
    glDisable(GL_BLEND);
    for (const Item* item : solid) draw(*item, variantOf(*item, PassKind::Surface), facesOf(*item), camera_);
    for (const Item* item : solid) drawOutline(*item);

    const auto nearness = [&](const Item* item) {
        const glm::vec3 middle = (item->mesh->bounds.min + item->mesh->bounds.max) / 2.F;
        return (frame_.view.matrices.view * item->transform * glm::vec4(middle, 1)).z;
    };
    std::stable_sort(blended.begin(), blended.end(),
                     [&](const Item* a, const Item* b) { return nearness(a) < nearness(b); });
    glEnable(GL_BLEND);
    for (const Item* item : blended) drawBlended(*item);
    glDisable(GL_BLEND);
}

void Painter::drawDepth(const Item& item, const glm::mat4& viewProjection) const {
    draw(item, variantOf(item, PassKind::Depth), Faces::Both, viewProjection);
}

void Painter::drawProbe(const Item& item, float id, std::optional<std::string_view> ramp) const {
    const Program& program = item.look->graph->program;
    Variant variant = variantOf(item, PassKind::Probe);
    const std::vector<UniformValue> values = uniformValues(program, *item.look->source);
    for (const std::size_t index : program.surface.fragment.uniforms)
        if (program.uniforms[index].port->type == ValueType::Ramp && values[index].text == ramp)
            variant.probedUniforms.push_back(program.uniforms[index].name);
    draw(item, variant.probedUniforms.empty() ? variantOf(item, PassKind::Depth) : variant, facesOf(item), camera_, id);
}

} // namespace inkfrost
