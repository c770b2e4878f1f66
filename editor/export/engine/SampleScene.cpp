#include "editor/export/engine/SampleScene.h"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <glm/glm.hpp>

#include "editor/export/Glb.h"
#include "editor/export/engine/OpenSky.h"
#include "editor/export/engine/Properties.h"
#include "editor/export/engine/StageSample.h"
#include "renderer/scene/Aiming.h"
#include "renderer/scene/MeshTools.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/support/Resources.h"

namespace inkfrost {
namespace {

// As the viewport and the engines' scripts have them.
constexpr int kStrokeCorners = 14;

SampleVertex vertexOf(const Mesh& mesh, std::uint32_t index) {
    const glm::vec3 normal = mesh.normals[index];
    return {.position = mesh.positions[index],
            .normal = normal,
            .smoothNormal = mesh.smoothNormals[index],
            .tangent = mesh.tangents.empty() ? glm::vec4(unitOr(glm::cross({0, 1, 0}, normal), {1, 0, 0}), 1)
                                             : mesh.tangents[index],
            .color = mesh.colors.empty() ? Color{255, 255, 255} : mesh.colors[index],
            .uv = mesh.uvs.empty() ? glm::vec2(0) : mesh.uvs[index],
            .maskUv = mesh.maskUvs.empty() ? glm::vec2(0) : mesh.maskUvs[index]};
}

void addStroke(SamplePart& part, const Mesh& mesh, const SharpEdge& edge) {
    const auto first = static_cast<std::uint32_t>(part.vertices.size());
    for (int corner = 0; corner < kStrokeCorners; ++corner) {
        SampleVertex& vertex = part.vertices.emplace_back(vertexOf(mesh, corner % 2 == 0 ? edge.from : edge.to));
        vertex.corner = corner + 1;
        vertex.edge = unitOr(mesh.positions[edge.to] - mesh.positions[edge.from], {0, 0, 1});
        vertex.firstFace = edge.firstNormal;
        vertex.secondFace = edge.secondNormal;
    }
    for (std::uint32_t at = first; at + 2 < first + kStrokeCorners; at += 2)
        part.indices.insert(part.indices.end(), {at, at + 2, at + 1, at + 2, at + 3, at + 1});
}

SamplePart surfaceOf(const Mesh& mesh, std::size_t index, std::size_t material) {
    SamplePart part{mesh.parts[index], material};
    part.hasMaskUvs = !mesh.maskUvs.empty();
    Mesh alone = partOf(mesh, index);
    for (std::uint32_t i = 0; i < alone.positions.size(); ++i) part.vertices.push_back(vertexOf(alone, i));
    part.indices = std::move(alone.indices);
    for (std::size_t i = 0; i < part.indices.size(); i += 3) std::swap(part.indices[i + 1], part.indices[i + 2]);
    return part;
}

class ModelBuilder {
public:
    ModelBuilder(const SceneObject& object, const EngineExport& engine) : object_(object), engine_(engine) {}

    SamplePart part(std::size_t index, std::size_t material) {
        const CompiledMaterial& compiled = engine_.materials[material];
        Shape& shape = shapes_[compiled.settings.subdivide];
        if (shape.mesh.parts.empty()) shape.mesh = meshAsDrawn(*object_.mesh, compiled.settings);
        SamplePart part = surfaceOf(shape.mesh, index, material);
        if (compiled.program.outline) {
            if (!shape.edges) shape.edges = strokedEdges(shape.mesh, compiled.settings.subdivide);
            for (const SharpEdge& edge : *shape.edges)
                if (edge.part == index) addStroke(part, shape.mesh, edge);
        }
        if (compiled.program.reads("open_sky")) shelter(part, compiled.settings);
        return part;
    }

private:
    struct Shape {
        Mesh mesh;
        std::optional<std::vector<SharpEdge>> edges;
    };

    void shelter(SamplePart& part, const DrawSettings& settings) {
        const glm::vec3 direction = glm::normalize(glm::inverse(glm::mat3(object_.transform)) * settings.snowfall);
        if (!sky_ || sky_->snowfall() != direction) sky_.emplace(*object_.mesh, direction);
        for (SampleVertex& vertex : part.vertices)
            vertex.openSky = sky_->at(vertex.position, vertex.smoothNormal, settings.subdivide);
    }

    const SceneObject& object_;
    const EngineExport& engine_;
    std::map<bool, Shape> shapes_;
    std::optional<OpenSky> sky_;
};

} // namespace

float packedDirection(glm::vec3 direction) {
    direction /= std::max(glm::dot(glm::abs(direction), glm::vec3(1)), 1e-20F);
    glm::vec2 at(direction);
    if (direction.z < 0) at = (1.F - glm::abs(glm::vec2(at.y, at.x))) * (glm::step(0.F, at) * 2.F - 1.F);
    at = glm::round((at + 1.F) * 1023.F);
    // The gap on either side of the low bits absorbs the rounding of blend shapes.
    return at.x * 4096 + 1024 + at.y;
}

glm::vec3 inVertexFrame(glm::vec3 direction, glm::vec3 normal, glm::vec3 tangent) {
    const glm::vec3 along = unitOr(tangent - normal * glm::dot(tangent, normal), {1, 0, 0});
    return direction * glm::mat3(along, glm::cross(normal, along), normal);
}

glm::vec4 EngineExport::colorAndEnergy(const Light& light) const {
    const glm::vec3 color = toVector(light.color);
    const float peak = std::max({color.r, color.g, color.b});
    if (materials.front().program.colorSpace == ColorSpace::Linear || peak == 0) return {color, light.intensity};
    return {color / peak, light.intensity * peak};
}

float EngineExport::shareOfRange(const Light& light) const {
    return std::clamp(glm::distance(light.position, centre) / std::max(light.range, 1e-6F), 0.1F, 0.9F);
}

glm::mat4 EngineExport::placeOf(const Light& light) const {
    Camera aim{light.position, light.target};
    if (light.type == Light::Type::Directional)
        aim = {centre + unitOr(light.towardLight, {0, 1, 0}) * (2 * radius), centre};
    else if (aim.target == aim.position)
        aim.target.y -= 1;
    return glm::inverse(viewMatrices(aim, 1, centre, radius).view);
}

glm::mat4 EngineExport::cameraPlace() const {
    glm::mat4 place = glm::inverse(viewMatrices(stage.camera, 1, centre, radius).view);
    // An orthographic view in the viewport also sees what lies behind the camera.
    if (stage.camera.orthoHeight) place[3] += place[2] * (2 * kGroundReach * radius);
    return place;
}

glm::vec2 EngineExport::depthRange() const {
    const float farthest = glm::distance(glm::vec3(cameraPlace()[3]), centre) + 2 * kGroundReach * radius;
    return {stage.buildsCaps(radius) ? std::min(farthest * 0.002F, 0.2F) : farthest * 0.002F, farthest};
}

EngineExport prepareEngineExport(const ExportRequest& request) {
    CompiledRequest compiled = compileRequest(request);
    EngineExport engine{.materials = std::move(compiled.materials), .stage = defaultStage()};
    engine.ownMaterials = engine.materials.size();
    for (CompiledMaterial& material : engine.materials) addOutlineSettings(material);
    if (!request.sample) return engine;

    engine.hasSample = true;
    engine.materialsOf = std::move(compiled.ofObject);
    engine.stage = request.sample->stage;
    const Subject subject = subjectOf(*request.sample);
    engine.centre = subject.centre;
    engine.radius = subject.radius;
    if (engine.stage.ground) engine.ground = addGround(*request.sample, engine.materials);
    return engine;
}

void bakeSample(EngineExport& engine, const ExportRequest& request) {
    if (!request.sample) return;
    const SceneObject& object = request.sample->objects.at(0);
    const std::vector<std::size_t>& ofPart = engine.materialsOf.at(0);
    SampleObject model{"model", object.transform};
    ModelBuilder builder(object, engine);
    for (std::size_t part = 0; part < ofPart.size(); ++part) {
        request.advance(0.5F * part / ofPart.size());
        if (object.mesh->parts[part].indexCount > 0) model.parts.push_back(builder.part(part, ofPart[part]));
    }
    engine.objects.push_back(std::move(model));
    if (!engine.ground) return;
    const float reach = engine.ground->w;
    Mesh square{.positions = {{-reach, 0, -reach}, {-reach, 0, reach}, {reach, 0, reach}, {reach, 0, -reach}},
                .indices = {0, 1, 2, 0, 2, 3}};
    prepare(square);
    engine.objects.push_back({"ground",
                              glm::translate(glm::mat4(1), glm::vec3(*engine.ground)),
                              {surfaceOf(square, 0, engine.materials.size() - 1)},
                              false});
}

} // namespace inkfrost
