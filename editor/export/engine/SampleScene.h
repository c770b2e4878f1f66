#pragma once

#include "editor/export/CompiledMaterial.h"

namespace inkfrost {

/// With all that resources/export/engine/adapter.glsl reads. The engines' scripts give users' meshes the same.
struct SampleVertex {
    glm::vec3 position, normal, smoothNormal;
    glm::vec4 tangent;
    Color color;
    glm::vec2 uv, maskUv;
    float openSky = 1;
    /// 1 to 14 in the stroke along a sharp edge, whose triangles have no area until the outline spreads them.
    int corner = 0;
    glm::vec3 edge{0, 0, 1}, firstFace{0, 0, 1}, secondFace{0, 0, 1};

    /// `openSky` and `corner` in one number.
    float code() const { return 2 + openSky + 2 * corner; }
};

/// A direction in one number, as `host_unpacked` reads it.
float packedDirection(glm::vec3 direction);
/// As `host_from_frame` reads it.
glm::vec3 inVertexFrame(glm::vec3 direction, glm::vec3 normal, glm::vec3 tangent);

struct SamplePart {
    MeshPart source;
    /// An index into the export's materials.
    std::size_t material = 0;
    std::vector<SampleVertex> vertices;
    /// Clockwise from the front, as both engines have them.
    std::vector<std::uint32_t> indices;
    bool hasMaskUvs = false;
};

struct SampleObject {
    /// In lower case, for its files.
    std::string name;
    glm::mat4 transform{1};
    std::vector<SamplePart> parts;
    bool castsShadows = true;
};

/// A request as Godot and Unity need it.
struct EngineExport {
    /// The request's own first. The ground's, if there is one, is the last.
    std::vector<CompiledMaterial> materials;
    /// How many of them are the user's.
    std::size_t ownMaterials = 0;
    bool hasSample = false;
    /// For each part of each of the sample's objects.
    std::vector<std::vector<std::size_t>> materialsOf;
    /// The middle of the ground, if there is one, and half its width.
    std::optional<glm::vec4> ground;
    /// Empty until `bakeSample`.
    std::vector<SampleObject> objects;
    Stage stage;
    /// Of a sphere that holds the models.
    glm::vec3 centre{0};
    float radius = 1;

    /// The light's sRGB colour and intensity, such that `host_own_light` gives what the viewport uses.
    glm::vec4 colorAndEnergy(const Light& light) const;
    /// How far the model's middle is from a lamp, as a share of its range: where an engine's falloff is matched to
    /// ours.
    float shareOfRange(const Light& light) const;
    /// From their own spaces, in which they look along -Z, to the world.
    glm::mat4 placeOf(const Light& light) const;
    glm::mat4 cameraPlace() const;
    /// The camera's near and far planes.
    glm::vec2 depthRange() const;
};
EngineExport prepareEngineExport(const ExportRequest& request);
/// For an engine whose scripts cannot subdivide or shelter a mesh: makes the model and the ground with all that in
/// them.
void bakeSample(EngineExport& engine, const ExportRequest& request);

} // namespace inkfrost
