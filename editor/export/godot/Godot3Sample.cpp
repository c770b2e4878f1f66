#include "editor/export/godot/GodotSample.h"

#include <algorithm>
#include <bit>
#include <glm/glm.hpp>

#include "editor/export/SafeNames.h"
#include "editor/export/Templates.h"
#include "editor/export/godot/GodotScene.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

template <typename Read>
std::string godotArray(const std::string& kind, const SamplePart& part, Read read) {
    std::vector<float> numbers;
    for (const SampleVertex& vertex : part.vertices) {
        const auto value = read(vertex);
        for (int i = 0; i < value.length(); ++i) numbers.push_back(value[i]);
    }
    return GodotVersion::call("Pool" + kind + "Array", numbers);
}

glm::vec4 packedStroke(glm::vec3 edge, glm::vec3 first, glm::vec3 second) {
    return {packedDirection(edge), packedDirection(first), packedDirection(second), 1};
}

// In the order of Mesh.ArrayType, as resources/export/godot/3/adapter.glsl reads them.
std::string godotSurface(const SamplePart& part) {
    using Vertex = const SampleVertex&;
    const auto array = [&](const std::string& kind, auto read) { return godotArray(kind, part, read); };
    const std::vector<std::string> vertices{
        array("Vector3", [](Vertex v) { return v.position; }),
        array("Vector3", [](Vertex v) { return v.normal; }),
        array("Real",
              [&](Vertex v) { return v.corner > 0 ? packedStroke(v.edge, v.firstFace, v.secondFace) : v.tangent; }),
        array("Color",
              [](Vertex v) { return glm::vec4(inColorSpace(v.color, ColorSpace::Linear), v.color.a / 255.F); }),
        array("Vector2", [](Vertex v) { return glm::vec2(v.uv.x, 1 - v.uv.y); }),
        array("Vector2", [](Vertex v) { return glm::vec2(packedDirection(v.smoothNormal), v.code()); })};
    std::string indices;
    for (const std::uint32_t index : part.indices)
        indices.append(indices.empty() ? "" : ", ").append(std::to_string(index));
    return '[' + joined(vertices, ",\n") + ",\nnull,\nnull,\nPoolIntArray(" + indices + ")]";
}

std::string godotMesh(const SampleObject& object) {
    GodotResource file({3}, "sample/");
    std::vector<std::string> parts;
    parts.reserve(object.parts.size());
    for (const SamplePart& part : object.parts) parts.push_back(godotSurface(part));
    const std::string script = file.external("Script", "sample/sample_mesh.gd");
    return file.asResource("ArrayMesh", "script = " + script + "\nparts = [" + joined(parts, ",\n") + "]\n");
}

} // namespace

void addGodot3Sample(const EngineExport& engine, glm::ivec2 windowSize, const GodotPartMaterial& materialOf,
                     ExportFiles& files) {
    GodotScene scene({3}, engine);
    for (const SampleObject& object : engine.objects) {
        const std::string mesh = "sample/" + object.name + ".tres";
        files[mesh] = godotMesh(object);
        std::string name = object.name;
        name.front() += 'A' - 'a';
        scene.addNode(name, "type=\"MeshInstance\"", object.transform);
        scene.set("mesh", scene.file.external("ArrayMesh", mesh));
        if (!object.castsShadows) scene.set("cast_shadow", "0");
        for (std::size_t part = 0; part < object.parts.size(); ++part)
            scene.set("material/" + std::to_string(part), scene.file.external("Material", materialOf(object, part)));
    }
    files["sample/sample_mesh.gd"] = exportTemplate("godot/3/sample_mesh.gd");
    scene.addProject(windowSize, files);
}

} // namespace inkfrost
