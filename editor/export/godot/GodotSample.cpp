#include "editor/export/godot/GodotSample.h"

#include <algorithm>
#include <bit>
#include <glm/glm.hpp>

#include "editor/export/SafeNames.h"
#include "editor/export/Templates.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

template <typename Read>
std::string godotArray(GodotVersion version, const std::string& kind, const SamplePart& part, Read read) {
    std::vector<float> numbers;
    for (const SampleVertex& vertex : part.vertices) {
        const auto value = read(vertex);
        for (int i = 0; i < value.length(); ++i) numbers.push_back(value[i]);
    }
    return GodotVersion::call(version.pick("Pool", "Packed") + kind + "Array", numbers);
}

glm::vec4 packedStroke(glm::vec3 edge, glm::vec3 first, glm::vec3 second) {
    return {packedDirection(edge), packedDirection(first), packedDirection(second), 1};
}

// In the order of Mesh.ArrayType, as resources/export/godot/*/adapter.glsl reads them.
std::string godotSurface(GodotVersion version, const SamplePart& part) {
    using Vertex = const SampleVertex&;
    const auto array = [&](const std::string& kind, auto read) { return godotArray(version, kind, part, read); };
    const auto framed = [](Vertex v, glm::vec3 direction) { return inVertexFrame(direction, v.normal, v.tangent); };
    const bool isThree = version.major == 3;
    const std::string floats = version.pick("Real", "Float32");
    std::vector<std::string> arrays{
        array("Vector3", [](Vertex v) { return v.position; }), array("Vector3", [](Vertex v) { return v.normal; }),
        array(floats,
              [&](Vertex v) {
                  return isThree && v.corner > 0 ? packedStroke(v.edge, v.firstFace, v.secondFace) : v.tangent;
              }),
        array("Color",
              [](Vertex v) { return glm::vec4(inColorSpace(v.color, ColorSpace::Linear), v.color.a / 255.F); }),
        array("Vector2", [](Vertex v) { return glm::vec2(v.uv.x, 1 - v.uv.y); })};
    if (isThree) {
        arrays.push_back(
            array("Vector2", [](Vertex v) { return glm::vec2(packedDirection(v.smoothNormal), v.code()); }));
    } else {
        arrays.push_back(part.hasMaskUvs ? array("Vector2", [](Vertex v) { return v.maskUv; }) : "null");
        arrays.insert(arrays.end(), 2, "null");
        arrays.push_back(array(floats, [&](Vertex v) { return glm::vec4(framed(v, v.smoothNormal), v.code()); }));
        arrays.push_back(array(floats, [&](Vertex v) {
            return packedStroke(framed(v, v.edge), framed(v, v.firstFace), framed(v, v.secondFace));
        }));
    }
    std::string indices;
    for (const std::uint32_t index : part.indices)
        indices.append(indices.empty() ? "" : ", ").append(std::to_string(index));
    arrays.insert(arrays.end(), {"null", "null", version.pick("PoolIntArray(", "PackedInt32Array(") + indices + ')'});
    return '[' + joined(arrays, ",\n") + ']';
}

std::string godotMesh(GodotVersion version, const SampleObject& object) {
    GodotResource file(version, "sample/");
    std::vector<std::string> parts;
    parts.reserve(object.parts.size());
    for (const SamplePart& part : object.parts) parts.push_back(godotSurface(version, part));
    const std::string script = file.external("Script", "sample/sample_mesh.gd");
    return file.asResource("ArrayMesh", "script = " + script + "\nparts = [" + joined(parts, ",\n") + "]\n");
}

std::string godotSetting(const std::string& name, float value) {
    return name + " = " + floatLiteral(value) + '\n';
}

std::string godotColor(glm::vec3 srgb) {
    return GodotVersion::call("Color", {srgb.r, srgb.g, srgb.b, 1});
}

class GodotScene {
public:
    GodotScene(GodotVersion version, const EngineExport& engine)
        : version_(version), engine_(engine), file_(version, "sample/") {
        nodes_ = std::string("[node name=\"Sample\" type=\"") + version.pick("Spatial", "Node3D") + "\"]\n";
        addEnvironment();
        addCamera();
        for (std::size_t i = 0; i < engine.stage.lights.size(); ++i) addLight(i);
    }

    void addObject(const SampleObject& object, const std::string& mesh, const GodotPartMaterial& materialOf) {
        std::string name = object.name;
        name.front() += 'A' - 'a';
        addNode(name, "MeshInstance", object.transform);
        nodes_ += "mesh = " + file_.external("ArrayMesh", mesh) + (object.castsShadows ? "\n" : "\ncast_shadow = 0\n");
        for (std::size_t part = 0; part < object.parts.size(); ++part)
            nodes_ += version_.pick("material/", "surface_material_override/") + std::to_string(part) + " = " +
                      file_.external("Material", materialOf(object, part)) + '\n';
    }

    std::string text() const { return file_.asScene(nodes_); }

private:
    void addNode(const std::string& name, const std::string& type, const glm::mat4& place, const char* more = "") {
        nodes_ += "\n[node name=\"" + name + "\" type=\"" + type + version_.pick("", "3D") + R"(" parent=".")" + more +
                  "]\ntransform = " + version_.transform(place) + '\n';
    }

    void addEnvironment() {
        const glm::vec4 background = toVector(engine_.stage.background);
        nodes_ += "\n[node name=\"Environment\" type=\"WorldEnvironment\" parent=\".\"]\nenvironment = " +
                  file_.embed("Environment",
                              "background_mode = 1\nbackground_color = " + godotColor(background * background.a) +
                                  '\n' + version_.pick("", "ambient_light_source = 2\nreflected_light_source = 1\n") +
                                  "ambient_light_color = " + godotColor(toVector(engine_.stage.ambient)) +
                                  "\nambient_light_sky_contribution = 0.0\n") +
                  '\n';
    }

    void addCamera() {
        const Camera& camera = engine_.stage.camera;
        addNode("Camera", "Camera", engine_.cameraPlace());
        nodes_ += "current = true\n" + godotSetting("fov", camera.fov) + godotSetting("near", engine_.depthRange().x) +
                  godotSetting("far", engine_.depthRange().y);
        if (camera.orthoHeight) nodes_ += "projection = 1\n" + godotSetting("size", *camera.orthoHeight);
    }

    void addLight(std::size_t index) {
        const Light& light = engine_.stage.lights[index];
        const bool isSun = light.type == Light::Type::Directional, isSpot = light.type == Light::Type::Spot;
        addNode("Light" + std::to_string(index + 1),
                isSun    ? "DirectionalLight"
                : isSpot ? "SpotLight"
                         : "OmniLight",
                engine_.placeOf(light), index == 0 ? R"( groups=["inkfrost_main_light"])" : "");
        glm::vec4 color = engine_.colorAndEnergy(light);
        if (!isSun && version_.major == 4) {
            const float share = engine_.shareOfRange(light), ratio = (1 - share) / (1 - std::pow(share, 4.F));
            color.a *= ratio * ratio;
        }
        nodes_ += "light_color = " + godotColor(color) + '\n' + godotSetting("light_energy", color.a);
        if (light.shadows) addShadow(isSun);
        if (isSun) return;
        const std::string kind = isSpot ? "spot" : "omni";
        nodes_ += godotSetting(kind + "_range", light.range) +
                  godotSetting(kind + "_attenuation", version_.major == 3 ? 2 : 0);
        if (isSpot) addCone(light);
    }

    void addShadow(bool isSun) {
        nodes_ += "shadow_enabled = true\n";
        if (version_.major == 3) nodes_ += godotSetting("shadow_bias", engine_.radius * (isSun ? 0.02F : 0.05F));
        if (!isSun) return;
        nodes_ +=
            "directional_shadow_mode = 0\n" + godotSetting("directional_shadow_max_distance", engine_.depthRange().y);
        if (version_.major == 3) nodes_ += godotSetting("directional_shadow_normal_bias", engine_.radius * 0.02F);
    }

    // Godot's cone fades as a power. It is chosen so that the light is halved at the same angle.
    void addCone(const Light& light) {
        const float half = std::clamp(light.angle, 1.F, 179.F) / 2, outer = std::cos(glm::radians(half));
        const float middle = (outer + std::cos(glm::radians(half * (1 - light.softness)))) / 2;
        const float power = std::log(0.5F) / std::log(std::clamp((1 - middle) / (1 - outer), 0.1F, 0.99F));
        nodes_ += godotSetting("spot_angle", half) +
                  godotSetting("spot_angle_attenuation", version_.major == 3 ? power : 1 / power);
    }

    GodotVersion version_;
    const EngineExport& engine_;
    GodotResource file_;
    std::string nodes_;
};

} // namespace

void addGodotSample(GodotVersion version, const EngineExport& engine, glm::ivec2 windowSize,
                    const GodotPartMaterial& materialOf, ExportFiles& files) {
    GodotScene scene(version, engine);
    for (const SampleObject& object : engine.objects) {
        const std::string mesh = "sample/" + object.name + ".tres";
        files[mesh] = godotMesh(version, object);
        scene.addObject(object, mesh, materialOf);
    }
    files["sample/sample.tscn"] = scene.text();
    files["sample/sample_mesh.gd"] = version.ownTemplate("sample_mesh.gd");
    const auto doublings = std::bit_width(static_cast<unsigned>(std::clamp(engine.stage.samples, 1, 8))) - 1;
    files["project.godot"] = filledIn(version.ownTemplate("project.godot"), {{"NAME", engine.materials.front().stem},
                                                                             {"WIDTH", std::to_string(windowSize.x)},
                                                                             {"HEIGHT", std::to_string(windowSize.y)},
                                                                             {"MSAA", std::to_string(doublings)}});
}

} // namespace inkfrost
