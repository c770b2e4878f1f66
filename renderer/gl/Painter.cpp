#include "renderer/gl/Painter.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/gl/ShaderInputs.h"

namespace inkfrost {
namespace {

constexpr float kSolidAlpha = 0.99F;
/// A blended slot can be picked and painted where it is at least this solid.
constexpr float kPickedAlpha = 0.1F;

constexpr float kEndless = std::numeric_limits<float>::infinity();

/// In line distances. Strokes only make up what a hull's corners lack, which at half its width no longer shows.
float lineReachOf(PassKind pass) {
    return pass == PassKind::Hull ? 5 : pass == PassKind::Edges ? 2 : kEndless;
}

/// So that what is hidden need not be shaded.
void uploadFromTheFront(std::vector<const Placement*> copies, glm::vec3 eye, GLuint buffer) {
    std::ranges::sort(copies, {}, [&](const Placement* each) {
        return std::pair(glm::distance(each->sphere.centre, eye), each->object);
    });
    std::vector<glm::vec4> axes;
    for (const Placement* each : copies)
        for (int axis = 0; axis < 3; ++axis)
            axes.emplace_back(glm::vec3(each->transform[axis]), each->transform[3][axis]);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(axes.size() * sizeof(glm::vec4)), axes.data(),
                 GL_STREAM_DRAW);
}

} // namespace

Variant variantOf(const Frame& frame, const Item& item, PassKind pass) {
    const Look& look = *item.look;
    const Pass& code = passOf(look.graph->program, pass);
    const bool isSurface = pass == PassKind::Surface || pass == PassKind::Probe;
    const auto has = [&](SlotMapIndex map) { return item.maps[map].texture != nullptr; };
    Variant variant{
        .pass = pass,
        .alphaMode = item.alphaMode,
        .modelAlphaMode = item.surface.alphaMode,
        .antialias = frame.antialias && pass != PassKind::Depth,
        .tessellate = look.settings.tessellate,
        .subdivided = item.isSubdivided(),
        .linearTarget = frame.linearTarget && pass != PassKind::Depth,
        .twoSided = isSurface && item.surface.sides != Sides::Front,
        .posed = item.isPosed(),
        .modelTexture = has(kBaseMap),
        .modelNormalMap = has(kNormalMap),
        .modelOpacityMap = has(kOpacityMap),
        .modelEmission = isSurface && item.surface.emission != glm::vec3(0),
        .modelEmissionMap = isSurface && has(kEmissionMap),
        .vertexTint = item.surface.vertexColorsTint && !item.mesh->colors.empty(),
        .extraUvs = !item.mesh->extraUvs.empty(),
        .instanced = item.instanced,
        .level = code.reads("level") && isLevel(frame.scene, frame.bounds),
        .capped = item.caps.has_value(),
        .air = pass != PassKind::Depth && (frame.scene.stage.fog > 0 || frame.scene.stage.thinningDistance() > 0),
        .marks = code.reads("warmth") && (frame.marked || item.caps)};
    if (code.vertex.readsLights() || code.fragment.readsLights()) {
        for (std::size_t slot = 0; slot < frame.shadows.size(); ++slot) {
            const std::size_t i = item.lightAt(slot);
            const int layer = frame.shadows[i].layer, further = look.settings.selfShadows ? 0 : frame.othersShadowLayer;
            variant.lights.push_back({frame.scene.stage.lights[i].type, layer < 0 ? layer : layer + further,
                                      static_cast<int>(frame.shadows[i].cascades.size())});
        }
    }
    for (const auto* texture : look.textures) variant.texturesSet.push_back(texture != nullptr);
    return variant;
}

Painter::Painter(GpuCaches& caches, const Frame& frame, Renderer::Statistics& statistics)
    : caches_(caches),
      frame_(frame),
      statistics_(statistics),
      camera_(frame.view.matrices.projection * frame.view.matrices.view),
      samples_(std::clamp(glInteger(GL_SAMPLES), 1, 16)) {}

void Painter::draw(const Item& item, const Variant& variant, const DrawOptions& options) const {
    const auto kind = variant.pass == PassKind::Edges ? GpuMesh::Kind::SharpEdges : GpuMesh::Kind::Triangles;
    const Frustum frustum(options.viewProjection.value_or(camera_));
    const bool hasCaps = item.growsCaps();
    const bool thins = frame_.scene.stage.thinningDistance() > 0 && frame_.view.matrices.projection[2][3] != 0;
    const float reach = thins ? frame_.scene.stage.thinningDistance() * lineReachOf(variant.pass) : kEndless;
    const glm::vec3 eye = pointAhead(frame_, 0);
    std::vector<const Placement*> closeBy, farOff;
    for (const Placement& each : *item.placements) {
        const float beyond =
            glm::distance(glm::vec2(each.sphere.centre.x, each.sphere.centre.z), glm::vec2(frame_.nearDisc)) -
            frame_.nearDisc.z;
        if (frustum.touches(each.sphere) && !(glm::distance(eye, each.sphere.centre) - each.sphere.radius > reach))
            (hasCaps && beyond > each.sphere.radius ? farOff : closeBy).push_back(&each);
    }
    if (!closeBy.empty())
        drawCopies(item, variant, options,
                   hasCaps ? caches_.meshes.capped(item.mesh, *item.caps, kind)
                           : caches_.meshes.get(item.mesh, item.isSubdivided(), kind),
                   closeBy);
    if (hasCaps && !farOff.empty())
        drawCopies(item, variant, options, caches_.meshes.capped(item.mesh, {item.caps->up, item.caps->metre}, kind),
                   farOff);
}

void Painter::drawCopies(const Item& item, const Variant& variant, const DrawOptions& options, const GpuMesh& mesh,
                         const std::vector<const Placement*>& copies) const {
    if (mesh.isEmpty(item.part)) return;
    const GLuint deforms = variant.posed ? caches_.meshes.deforms(item.mesh, item.isSubdivided()) : 0;
    const auto shader = caches_.programs.shader(*item.look->graph, variant);
    shader->use();
    shader->set("u_view_projection", options.viewProjection.value_or(camera_));
    shader->set("u_part", options.id);
    shader->set("u_least_alpha", options.leastAlpha);
    shader->set("u_samples", variant.antialias ? samples_ : 1);
    setShaderInputs(*shader, frame_, item, caches_.textures);
    if (variant.posed) {
        shader->bind("u_channels", GL_TEXTURE_BUFFER, item.stance->texture);
        shader->bind("u_deforms", GL_TEXTURE_BUFFER, deforms);
    }

    setEnabled(GL_CULL_FACE, options.sides != Sides::Both);
    glCullFace(options.sides == Sides::Front ? GL_BACK : GL_FRONT);
    glFrontFace(glm::determinant(glm::mat3(item.transform())) < 0 ? GL_CW : GL_CCW);
    if (variant.instanced) uploadFromTheFront(copies, pointAhead(frame_, 0), caches_.instances.name());
    const std::size_t drawn =
        mesh.draw(item.part, variant.tessellate, item.stance->hidden, variant.instanced ? caches_.instances.name() : 0,
                  static_cast<GLsizei>(copies.size()));
    ++statistics_.drawCalls;
    if (variant.pass == PassKind::Surface) statistics_.triangles += drawn;
    shader->unbindSamplers();
}

void Painter::drawOutline(const Item& item) const {
    if (!item.look->graph->program.outline || !item.outlined) return;
    draw(item, variantOf(frame_, item, PassKind::Hull), {.sides = Sides::Back});
    // Strokes follow the faces that are turned toward the eye.
    if (item.surface.sides != Sides::Back) draw(item, variantOf(frame_, item, PassKind::Edges), {});
}

void Painter::writeDepth(const Item& item, float leastAlpha) const {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw(item, variantOf(frame_, item, PassKind::Surface), {.sides = item.surface.sides, .leastAlpha = leastAlpha});
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void Painter::drawBlended(const Item& item) const {
    const Variant surface = variantOf(frame_, item, PassKind::Surface);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_LEQUAL);
    for (const Sides side : {Sides::Back, Sides::Front})
        if (item.surface.sides == side || item.surface.sides == Sides::Both) draw(item, surface, {.sides = side});
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    // Without the surface's depth, the inside of the hull would show through it.
    if (item.surface.blendWritesDepth || item.look->graph->program.outline) writeDepth(item, kFaintestAlpha);
    drawOutline(item);
}

void Painter::sortFromTheBack(std::vector<const Item*>& items) const {
    const auto nearness = [&](const Item* item, const Bounds& bounds) {
        const glm::vec4 toward = glm::transpose(frame_.view.matrices.view * item->transform())[2];
        // Of two shells round one centre, the outer one is nearer.
        const float depth = glm::dot(glm::abs(glm::vec3(toward)), bounds.max - bounds.min);
        return glm::dot(toward, glm::vec4((bounds.min + bounds.max) / 2.F, 1)) + 0.005F * depth;
    };
    const auto place = [&](const Item* item) {
        return std::tuple(nearness(item, item->mesh->bounds), item->object(), item->surface.drawOrder,
                          nearness(item, caches_.meshes.partBounds(item->mesh, item->part)));
    };
    std::ranges::stable_sort(items, {}, place);
}

void Painter::drawAll() const {
    const Frustum frustum(camera_);
    std::vector<const Item*> solid, blended;
    glEnable(GL_BLEND);
    for (const Item& item : frame_.items) {
        // The ground goes under everything, so that it does not cover the outline of what stands on it.
        if (item.object() < 0)
            drawBlended(item);
        else if (std::ranges::any_of(*item.placements,
                                     [&](const Placement& each) { return frustum.touches(each.sphere); }))
            (item.blends() ? blended : solid).push_back(&item);
    }
    // Floors go last, as what stands on them hides much of them.
    const auto top = [](const Item* item) { return (item->transform() * glm::vec4(item->mesh->bounds.max, 1)).y; };
    if (isLevel(frame_.scene, frame_.bounds)) std::ranges::stable_sort(solid, std::greater(), top);
    glDisable(GL_BLEND);
    for (const Item* item : solid)
        draw(*item, variantOf(frame_, *item, PassKind::Surface), {.sides = item->surface.sides});
    for (const Item* item : solid) drawOutline(*item);

    // Models often mark as blended what is mostly solid, such as hair. Triangles are not sorted, so that part has to
    // hide what is behind it, unless the model gives an order of its own.
    std::set<int> ordered;
    for (const Item* item : blended)
        if (item->surface.drawOrder != 0) ordered.insert(item->object());
    for (const Item* item : blended)
        if (item->alphaMode != AlphaMode::Blend && !ordered.contains(item->object())) writeDepth(*item, kSolidAlpha);
    sortFromTheBack(blended);
    glEnable(GL_BLEND);
    for (auto item = blended.begin(); item != blended.end(); ++item) {
        const int object = (*item)->object();
        if (item == blended.begin() || item[-1]->object() != object)
            for (auto part = item; part != blended.end() && (*part)->object() == object; ++part)
                if ((*part)->look->settings.nearestOnly) writeDepth(**part, kFaintestAlpha);
        drawBlended(**item);
    }
    glDisable(GL_BLEND);
}

void Painter::drawDepth(const Item& item, const glm::mat4& viewProjection) const {
    draw(item, variantOf(frame_, item, PassKind::Depth), {.viewProjection = viewProjection});
}

void Painter::drawProbe(Item item, float id, std::optional<std::string_view> ramp) const {
    if (item.surface.alphaMode == AlphaMode::Blend) item.surface.alphaCutoff = kPickedAlpha;
    const Program& program = item.look->graph->program;
    Variant variant = variantOf(frame_, item, PassKind::Probe);
    const std::vector<UniformValue> values = uniformValues(program, *item.look->material);
    for (const std::size_t index : program.surface.fragment.uniforms)
        if (program.uniforms[index].port->type == ValueType::Ramp && values[index].text == ramp)
            variant.probedUniforms.push_back(program.uniforms[index].name);
    draw(item, variant.probedUniforms.empty() ? variantOf(frame_, item, PassKind::Depth) : variant,
         {.sides = item.surface.sides, .id = id});
}

} // namespace inkfrost
