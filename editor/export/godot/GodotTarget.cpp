#include "editor/export/godot/GodotTarget.h"

#include <QtEndian>
#include <algorithm>

#include "editor/export/Templates.h"
#include "editor/export/engine/EngineReport.h"
#include "editor/export/engine/StageSample.h"
#include "editor/export/godot/GodotSample.h"
#include "editor/export/godot/GodotShader.h"
#include "renderer/shadergen/GlslShaders.h"
#include "renderer/shadergen/LightMixing.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// What Godot 3's editor would make of a PNG, so that the sample also runs before the editor has opened it.
std::string streamTexture(const std::string& png, bool isRamp) {
    constexpr std::size_t kPngWidthAt = 16, kPngHeightAt = 20;
    constexpr std::uint32_t kMipmapsRepeatFilter = 7, kLossless = 1U << 20;
    std::string bytes = "GDST";
    for (const std::uint32_t word :
         {qFromBigEndian<quint32>(&png[kPngWidthAt]), qFromBigEndian<quint32>(&png[kPngHeightAt]),
          isRamp ? 0 : kMipmapsRepeatFilter, kLossless, 1U, static_cast<std::uint32_t>(png.size() + 4)}) {
        bytes.resize(bytes.size() + sizeof word);
        qToLittleEndian(word, &bytes[bytes.size() - sizeof word]);
    }
    return bytes + "PNG " + png;
}

LightingDifferences godotLighting(GodotVersion version) {
    if (version.major > 3)
        return {.shadows = ExportText::tr("They come from Godot's own maps, so their edges differ."),
                .unlitAlpha = true,
                .listsLights = true,
                .shapesMeshes = true};
    return {.shadows = ExportText::tr("They come from Godot's own maps. A lamp's shadow darkens its light instead of "
                                      "going through a ramp, and an outline takes none."),
            .spotLights = ExportText::tr("Godot's own cone is used."),
            .severalSuns = ExportText::tr("Each is worked out alone, and they are added in linear light, which is "
                                          "exact for a linear material that adds."),
            .unlitAlpha = true};
}

void addAddon(ExportFiles& files) {
    Blanks blanks = stageFunctions();
    blanks["SHELTER"] = exportTemplate("godot/4/shelter.glsl");
    for (const std::string& name : exportTemplatesIn("godot/4/addon"))
        files["addons/inkfrost/" + name] = exportTemplate("godot/4/addon/" + name, blanks);
}

/// As Godot reads a dictionary: a list of numbers is a vector.
std::string godotValue(const Json& value) {
    std::vector<std::string> items;
    if (!value.is_structured()) return value.dump();
    for (const auto& item : value.items())
        items.push_back((value.is_object() ? stringLiteral(item.key()) + ": " : "") + godotValue(item.value()));
    return value.is_object() ? '{' + joined(items, ", ") + '}'
                             : "Vector" + std::to_string(items.size()) + '(' + joined(items, ", ") + ')';
}

void reportLightMixing(const CompiledMaterial& compiled, Report& report) {
    const Program& program = compiled.program;
    std::set<std::string> nodes{firstNodeMixingLights(program.surface.fragment)};
    if (program.outline) nodes.insert(firstNodeMixingLights(program.outline->fragment));
    nodes.erase("");
    for (const std::string& node : nodes)
        report.push_back(
            compiled.line(Fidelity::Approximated, node, ExportText::tr("Several lights"),
                          ExportText::tr("Godot hands them over one at a time, and this node does more than add the "
                                         "light of a second lighting node. Under one light it is exact.")));
}

class GodotExport {
public:
    GodotExport(GodotVersion version, const ExportRequest& request)
        : version_(version),
          engine_(prepareEngineExport(request)),
          keepsApart_(request.keepsApart),
          textures_(files_, request.textureFolder(), version.major > 3) {
        if (version.major > 3)
            addAddon(files_);
        else
            for (const char* script : {"material.gd", "watcher.gd", "mesh.gd"})
                files_[std::string("inkfrost/") + script] = version.ownTemplate(script);
        if (version.major == 3) bakeSample(engine_, request);
        for (const CompiledMaterial& compiled : engine_.materials) addMaterial(compiled);
        request.advance(0.6F);
        if (!request.sample) return;
        std::vector<std::string> paths;
        std::ranges::transform(written_, std::back_inserter(paths),
                               [](const Written& each) { return each.path + ".tres"; });
        if (version.major > 3)
            addGodot4Sample(engine_, request, paths, files_);
        else
            addGodot3Sample(
                engine_, request.size,
                [&](const SampleObject& object, std::size_t part) { return materialOf(object, part); }, files_);
    }

    ExportResult take() {
        Report report;
        // Godot 4's script lists a sample's lights, and only those with shadows come one at a time.
        const std::vector<Light>& lights = engine_.stage.lights;
        if (!engine_.hasSample ||
            (version_.major == 3 ? std::ssize(lights) : std::ranges::count_if(lights, &Light::shadows)) > 1)
            for (std::size_t i = 0; i < engine_.ownMaterials; ++i) reportLightMixing(engine_.materials[i], report);
        reportEngine(engine_, godotLighting(version_), report);
        return {std::move(files_), std::move(report)};
    }

private:
    struct Written {
        EngineProperties properties;
        /// Of its resource and of its shaders, less their endings.
        std::string path, shaders;
        std::vector<std::string> outlineProperties;
    };

    std::string shaderPath(const Written& written, bool isOutline) const {
        return written.shaders + (isOutline ? ".outline" : "") + version_.pick(".shader", ".gdshader");
    }

    void addMaterial(const CompiledMaterial& compiled) {
        const std::string folder = written_.size() < engine_.ownMaterials ? "" : "sample/";
        Written& written = written_.emplace_back(
            Written{{compiled, EngineLanguage::Godot, &textures_, engine_.stage.samples > 1, version_.major > 3},
                    folder + compiled.stem});
        const CompiledMaterial source =
            version_.major > 3 && !keepsApart_ ? shaderSourceOf(compiled, engine_.materials) : compiled;
        written.shaders = folder + source.stem;
        // Their defaults are the source's, and owe nothing to the stage, so every export of it writes the same.

        const EngineProperties defaults(source, EngineLanguage::Godot, nullptr, true, true);
        for (const bool isOutline : {false, true}) {
            if (isOutline && !compiled.program.outline) break;
            GodotShader shader = version_.major > 3 ? godot4Shader(source, defaults, isOutline)
                                                    : godot3Shader(engine_, compiled, written.properties, isOutline);
            files_[shaderPath(written, isOutline)] = std::move(shader.text);
            if (isOutline) written.outlineProperties = std::move(shader.properties);
        }
        files_[written.path + ".tres"] = resource(written_.size() - 1, written.properties.all(), folder);
    }

    /// What the add-on's scripts read of a look.
    std::string addonSettings(const CompiledMaterial& compiled, const Written& written, GodotResource& file) {
        const EngineProperties& properties = written.properties;
        Json settings = surfaceSettings(compiled);
        settings["names"] = {{"color", properties.nameOf("host_model_color")},
                             {"texture", properties.nameOf("host_model_texture")},
                             {"normalMap", properties.nameOf("host_model_normal_map")}};
        settings["snowfall"] = compiled.program.reads("open_sky") ? jsonOf(compiled.settings.snowfall) : Json();
        if (const Parameter* exposed = exposedSnowfall(compiled))
            for (const EngineProperty& property : properties.all())
                if (property.label == exposed->name) settings["snowfall"] = property.name;
        std::string text = "settings = " + godotValue(settings) + '\n';
        const std::string layout = maskLayoutBytes(*compiled.material), path = written.path + ".masks.tres";
        if (layout.empty()) return text;
        files_[path] = "[gd_resource type=\"Resource\" format=4]\n\n[resource]\nmetadata/corners = PackedByteArray(\"" +
                       QByteArray::fromStdString(layout).toBase64().toStdString() + "\")\n";
        return text + "mask_layout = " + file.external("Resource", path) + '\n';
    }

    // A part with a colour or texture of its own gets a copy of the material that has them.
    std::string materialOf(const SampleObject& object, std::size_t index) {
        const SamplePart& part = object.parts[index];
        const Written& written = written_[part.material];
        const auto own = written.properties.forPart(part.source, textures_);
        if (!own) return written.path + ".tres";
        std::string path = "sample/part-" + std::to_string(index + 1) + '-' +
                           UniqueNames().fileStem(part.source.name, "unnamed") + ".tres";
        files_[path] = resource(part.material, *own, "sample/");
        return path;
    }

    std::string resource(std::size_t material, const std::vector<EngineProperty>& properties,
                         const std::string& folder) {
        const CompiledMaterial& compiled = engine_.materials[material];
        const Written& written = written_[material];
        GodotResource file(version_, folder);
        std::string surface = "shader = " + file.external("Shader", shaderPath(written, false)) + '\n', outline;
        std::vector<std::string> shared;
        for (const EngineProperty& property : properties) {
            const std::string value = valueOf(property, file);
            if (value.empty()) continue;
            const std::string line =
                version_.pick("shader_param/", "shader_parameter/") + property.name + " = " + value;
            surface += line + '\n';
            if (std::ranges::count(written.outlineProperties, property.name) > 0) outline += line + '\n';
        }
        if (compiled.program.outline) {
            // Both are among the transparent passes: it goes after its own surface, and before any other.
            const char* priority = compiled.settings.alphaMode == AlphaMode::Blend ? "1" : "-1";
            const std::string shader = file.external("Shader", shaderPath(written, true));
            surface.insert(0, "next_pass = " +
                                  file.embed("ShaderMaterial", std::string("render_priority = ") + priority +
                                                                   "\nshader = " + shader + '\n' + outline) +
                                  '\n');
        }
        std::ranges::transform(written.outlineProperties, std::back_inserter(shared), inQuotes);
        const auto reads = [&](const char* name) { return compiled.program.reads(name); };
        const bool prepares =
            compiled.program.outline || reads("smooth_normal") ||
            (version_.major > 3 && (compiled.settings.subdivide ||
                                    std::ranges::any_of(std::array{"mask_uv", "local_position", "mesh_position",
                                                                   "object_right", "object_up", "object_forward"},
                                                        reads)));
        surface += "script = " +
                   file.external("Script", version_.pick("inkfrost/material.gd", "addons/inkfrost/material.gd")) +
                   "\nprepare_meshes = " + (prepares ? "true" : "false") +
                   "\noutline_parameters = " + version_.pick("Pool", "Packed") + "StringArray(" + joined(shared, ", ") +
                   ")\n";
        if (version_.major > 3) surface += addonSettings(compiled, written, file);
        return file.asResource("ShaderMaterial", surface);
    }

    /// Empty for a texture that has no picture.
    std::string valueOf(const EngineProperty& property, GodotResource& file) {
        const glm::vec4 value = property.numbers;
        switch (property.type) {
            case ValueType::Number:
                return floatLiteral(value.x);
            case ValueType::Color:
                return GodotVersion::call("Color", {value.r, value.g, value.b, value.a});
            case ValueType::Vector:
                return GodotVersion::call("Vector3", {value.x, value.y, value.z});
            case ValueType::Uv:
                return GodotVersion::call("Vector2", {value.x, value.y});
            case ValueType::Toggle:
                return value.x > 0 ? "true" : "false";
            case ValueType::Choice:
                return std::to_string(static_cast<int>(value.x));
            default:
                if (property.file.empty()) return {};
                addImportSettings(property.file, property.type == ValueType::Ramp);
                return file.external(version_.pick("Texture", "Texture2D"), property.file);
        }
    }

    void addImportSettings(const std::string& picture, bool isRamp) {
        // Godot's editor imports it under a name of its own, and so never changes this file.
        const std::string imported = ".import" + picture.substr(picture.rfind('/')) + ".stex";
        files_[picture + ".import"] =
            filledIn(version_.ownTemplate("texture.import"),
                     {{"IMPORTED", imported}, {"REPEAT", isRamp ? "0" : "1"}, {"SMOOTH", isRamp ? "false" : "true"}});
        if (version_.major == 3 && engine_.hasSample) files_[imported] = streamTexture(files_.at(picture), isRamp);
    }

    GodotVersion version_;
    EngineExport engine_;
    bool keepsApart_;
    ExportFiles files_;
    TextureFiles textures_;
    std::vector<Written> written_;
};

ExportTarget godotTarget(int major, const std::string& proof) {
    return {
        .name = "godot" + std::to_string(major),
        .label = "Godot " + std::to_string(major),
        .summary = ExportText::tr(
            "A material with its shaders, outline and textures, for %1. The sample is a project.",
            major == 3 ? ExportText::tr("the GLES3 renderer") : ExportText::tr("Forward+, Mobile and Compatibility")),
        .proof = proof,
        .runInEngine = true,
        .make = [major](const ExportRequest& request) { return GodotExport({major}, request).take(); }};
}

} // namespace

ExportTarget godot3Target() {
    auto target = godotTarget(3, ExportText::tr("Run in Godot 3.2.3 with GLES3, and compared with the viewport."));
    target.paintedMasks = Fidelity::Dropped;
    target.unmatched = {"Blending",   "Cast shadows", "Lighting per vertex", "Shelter",
                        "Spot light", "Subdivision",  "Tessellation",        "Painted mask"};
    return target;
}

ExportTarget godot4Target() {
    auto target =
        godotTarget(4, ExportText::tr("Run in Godot 4.6.3 with all three renderers, and compared with the viewport."));
    target.takesStage = target.takesEngineSurfaces = target.keepsRig = true;
    target.nearestOnly.reset();
    target.unmatched = {"Cast shadows", "Tessellation"};
    return target;
}

} // namespace inkfrost
