#include "editor/export/godot/GodotTarget.h"

#include <QtEndian>
#include <algorithm>

#include "editor/export/Templates.h"
#include "editor/export/engine/EngineReport.h"
#include "editor/export/godot/GodotSample.h"
#include "editor/export/godot/GodotShader.h"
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
    const std::string falloff = ExportText::tr("Godot's own falloff is used, matched at the middle of the model.");
    return {.shadows = ExportText::tr("They come from Godot's own maps. A lamp's shadow darkens its light instead of "
                                      "going through a ramp, and an outline takes none."),
            .pointLights = version.major == 3 ? "" : falloff,
            .spotLights = version.major == 3 ? ExportText::tr("Godot's own cone is used.") : falloff,
            .severalSuns = version.major == 3 ? ExportText::tr("Each is worked out alone, and they are added in linear "
                                                               "light, which is exact for a linear material that adds.")
                                              : "",
            .unlitAlpha = true};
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
        : version_(version), engine_(prepareEngineExport(request)), textures_(files_, "textures/", version.major > 3) {
        for (const char* script : {"material.gd", "watcher.gd", "mesh.gd"})
            files_[std::string("inkfrost/") + script] = version.ownTemplate(script);
        for (const CompiledMaterial& compiled : engine_.materials) addMaterial(compiled);
        request.advance(0.6F);
        if (request.sample)
            addGodotSample(
                version, engine_, request.size,
                [&](const SampleObject& object, std::size_t part) { return materialOf(object, part); }, files_);
    }

    ExportResult take() {
        Report report;
        if (engine_.objects.empty() || engine_.stage.lights.size() > 1)
            for (std::size_t i = 0; i < engine_.ownMaterials; ++i) reportLightMixing(engine_.materials[i], report);
        reportEngine(engine_, godotLighting(version_), report);
        return {std::move(files_), std::move(report)};
    }

private:
    struct Written {
        EngineProperties properties;
        /// Of its files, less their endings.
        std::string path;
        std::vector<std::string> outlineProperties;
    };

    std::string shaderPath(const Written& written, bool isOutline) const {
        return written.path + (isOutline ? ".outline" : "") + version_.pick(".shader", ".gdshader");
    }

    void addMaterial(const CompiledMaterial& compiled) {
        const std::string folder = written_.size() < engine_.ownMaterials ? "" : "sample/";
        Written& written = written_.emplace_back(
            Written{{compiled, EngineLanguage::Godot, textures_, engine_.stage.samples > 1}, folder + compiled.stem});
        files_[shaderPath(written, false)] = godotShader(version_, engine_, compiled, written.properties, false).text;
        if (compiled.program.outline) {
            GodotShader outline = godotShader(version_, engine_, compiled, written.properties, true);
            files_[shaderPath(written, true)] = std::move(outline.text);
            written.outlineProperties = std::move(outline.properties);
        }
        files_[written.path + ".tres"] = resource(written_.size() - 1, written.properties.all(), folder);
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
        const bool prepares = compiled.program.outline || compiled.program.reads("smooth_normal");
        surface += "script = " + file.external("Script", "inkfrost/material.gd") +
                   "\nprepare_meshes = " + (prepares ? "true" : "false") +
                   "\noutline_parameters = " + version_.pick("Pool", "Packed") + "StringArray(" + joined(shared, ", ") +
                   ")\n";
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
        if (version_.major == 3 && !engine_.objects.empty())
            files_[imported] = streamTexture(files_.at(picture), isRamp);
    }

    GodotVersion version_;
    EngineExport engine_;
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
            major == 3 ? ExportText::tr("the GLES3 renderer") : ExportText::tr("the Forward+ and Mobile renderers")),
        .proof = proof,
        .runInEngine = major == 3,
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
    return godotTarget(4, ExportText::tr("Not run in Godot 4. It follows the documentation of 4.3, and glslang "
                                         "compiles its shaders against declarations written from that."));
}

} // namespace inkfrost
