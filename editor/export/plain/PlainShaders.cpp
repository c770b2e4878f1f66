#include "editor/export/plain/PlainShaders.h"

#include "editor/export/Templates.h"
#include "editor/export/plain/ShaderInterface.h"
#include "editor/export/portable/PortableHost.h"
#include "editor/io/ShaderBaker.h"
#include "renderer/shadergen/StageText.h"

namespace inkfrost {
namespace {

struct Dialect {
    std::string name, label, extension, proof;
    QShader::Source source;
    QShaderVersion version;
};

Dialect dialectOf(ShaderLanguage language) {
    switch (language) {
        case ShaderLanguage::Glsl:
            return {"glsl",
                    "GLSL 3.30",
                    "",
                    ExportText::tr("Drawn in OpenGL from its list of inputs, and compared with the viewport."),
                    QShader::GlslShader,
                    {330}};
        case ShaderLanguage::Essl:
            return {
                "essl",
                "GLSL ES 3.00",
                "",
                ExportText::tr("Drawn by a desktop OpenGL driver, and compared with the viewport. Not run on a phone."),
                QShader::GlslShader,
                {300, QShaderVersion::GlslEs}};
        case ShaderLanguage::Hlsl:
            return {"hlsl",
                    "HLSL 5.0",
                    ".hlsl",
                    ExportText::tr("Compiled by glslang. Not run in Direct3D."),
                    QShader::HlslShader,
                    {50}};
        case ShaderLanguage::Msl:
            return {
                "msl", "Metal 2.0", ".metal", ExportText::tr("Neither compiled nor run in Metal."), QShader::MslShader,
                {20}};
        default:
            return {"spirv",
                    "SPIR-V 1.0",
                    ".spv",
                    ExportText::tr("Checked by spirv-val. Not run in Vulkan."),
                    QShader::SpirvShader,
                    {100}};
    }
}

/// Writes one material's shaders and its list of inputs.
class PlainWriter {
public:
    PlainWriter(const CompiledMaterial& compiled, const Dialect& dialect, TextureFiles& textures, ExportFiles& files)
        : compiled_(compiled), dialect_(dialect), interface_(compiled, textures), files_(files) {}

    void write() {
        const Program& program = compiled_.program;
        Json passes{{"surface", addPass("surface", program.surface)}};
        if (program.outline) passes["outline"] = addPass("outline", *program.outline);
        passes["depth"] = addPass("depth", program.depth);
        Json textures = Json::array();
        for (const Json& texture : interface_.textures)
            if (texturesRead_.contains(texture.at("name").get<std::string>())) textures.push_back(texture);

        Json list{{"format", "inkfrost-shader-inputs"},
                  {"version", 1},
                  {"name", compiled_.material->name},
                  {"language", dialect_.name},
                  {"color_space", program.colorSpace == ColorSpace::Gamma ? "gamma" : "linear"}};
        if (program.reads("open_sky")) list["snowfall"] = jsonOf(compiled_.settings.snowfall);
        list.update({{"passes", passes},
                     {"attributes", interface_.attributes},
                     {"blocks", interface_.blocks},
                     {"textures", textures}});
        files_[compiled_.stem + ".inputs.json"] = formatJson(list);
    }

private:
    Json addPass(const std::string& name, const Pass& pass) {
        const DrawSettings& settings = compiled_.settings;
        const bool depth = name == "depth", outline = name == "outline";
        const PortablePass portable = portablePass(compiled_.program, pass);
        Json entry{{"cull", outline                      ? "front"
                            : depth || settings.twoSided ? "none"
                                                         : "back"},
                   {"blend", !depth && settings.alphaMode == AlphaMode::Blend}};
        entry["vertex"] = addStage(name + ".vert", sourceOf(name, pass.vertex, portable.vertex, true), true);
        entry["fragment"] = addStage(name + ".frag", sourceOf(name, pass.fragment, portable.fragment, false), false);
        return entry;
    }

    std::string sourceOf(const std::string& pass, const StageCode& code, const PortableStage& stage,
                         bool vertex) const {
        const bool depth = pass == "depth", outline = pass == "outline";
        std::set<std::string> hostTextures;
        if (stage.names.contains("host_model_texel")) hostTextures.insert("model_map");
        if (stage.names.contains("host_model_normal")) hostTextures.insert("model_normal_map");
        if (stage.names.contains("find_lights") && !depth) hostTextures.insert("shadow_map");
        if (stage.names.contains("open_sky_at")) hostTextures.insert("shelter_map");

        std::string text = "#version 440\n" + define("VERTEX", vertex) + define("DEPTH", depth) +
                           define("TWO_SIDED", pass == "surface" && compiled_.settings.twoSided) +
                           define("MAX_LIGHTS", kMaxLights) + settingDefines(compiled_, depth);
        text += interface_.declarations(code, hostTextures) + exportTemplate("plain/host.glsl") + stage.text;
        if (!vertex) return text + exportTemplate("plain/main.frag");
        if (outline) text += outlineDefine(compiled_) + exportTemplate("portable/hull.glsl");
        return text + interface_.attributeDeclarations() + exportTemplate("plain/main.vert");
    }

    Json addStage(const std::string& name, const std::string& source, bool vertex) {
        QShaderBaker baker;
        baker.setSourceString(QByteArray::fromStdString(source),
                              vertex ? QShader::VertexStage : QShader::FragmentStage);
        baker.setGeneratedShaders({{dialect_.source, dialect_.version}});
        baker.setGeneratedShaderVariants({QShader::StandardShader});
        const QShader shader = baker.bake();
        const std::string file = compiled_.stem + '.' + name + dialect_.extension;
        if (!shader.isValid())
            throw Error(ExportText::tr("%1 cannot be made: %2", file, baker.errorMessage().trimmed().toStdString()));
        const QShaderKey key(dialect_.source, dialect_.version);
        files_[file] = shader.shader(key).shader().toStdString();
        for (const auto& sampler : shader.description().combinedImageSamplers())
            texturesRead_.insert(sampler.name.toStdString());

        Json entry{{"file", file}, {"entry_point", shader.shader(key).entryPoint().toStdString()}};
        if (dialect_.source == QShader::HlslShader || dialect_.source == QShader::MslShader)
            entry["slots"] = slotsOf(shader.nativeResourceBindingMap(key));
        return entry;
    }

    /// Direct3D and Metal number each stage's buffers, textures and samplers in their own way.
    Json slotsOf(const QShader::NativeResourceBindingMap& native) const {
        Json slots = Json::object();
        for (const Json* inputs : {&interface_.blocks, &interface_.textures}) {
            for (const Json& input : *inputs) {
                const auto [slot, sampler] = native.value(input.at("binding").get<int>(), {-1, -1});
                if (slot < 0) continue;
                slots[input.at("name").get<std::string>()] = inputs == &interface_.blocks
                                                                 ? Json{{"buffer", slot}}
                                                                 : Json{{"texture", slot}, {"sampler", sampler}};
            }
        }
        return slots;
    }

    const CompiledMaterial& compiled_;
    const Dialect& dialect_;
    const ShaderInterface interface_;
    ExportFiles& files_;
    std::set<std::string> texturesRead_;
};

void reportPlainFeatures(const CompiledMaterial& compiled, Report& report) {
    const Program& program = compiled.program;
    reportTessellation(compiled, report);
    if (compiled.settings.subdivide)
        report.push_back(compiled.line(Fidelity::Dropped, program.outputNode, ExportText::tr("Subdivide"),
                                       ExportText::tr("The offset moves only the vertices that your mesh has.")));
    if (program.outline)
        report.push_back(compiled.line(
            Fidelity::Approximated, program.outlineNode, compiled.labelOf(program.outlineNode),
            ExportText::tr("It is the hull alone, which is closed but thinner beside the sharp corners of a mesh.")));
    if (compiled.settings.creases)
        report.push_back(compiled.line(Fidelity::Dropped, program.outlineNode, ExportText::tr("Inner lines"),
                                       ExportText::tr("They need a list of the mesh's sharp edges.")));
    for (const std::string& node : compiled.nodesReading("open_sky"))
        report.push_back(compiled.line(Fidelity::Exact, node, compiled.labelOf(node),
                                       ExportText::tr("Give it a shelter_map to keep snow from under roofs.")));
    reportTheRest(compiled, report);
}

ExportResult makePlainShaders(const ExportRequest& request, const Dialect& dialect) {
    const CompiledRequest compiled = compileRequest(request);
    ExportResult result;
    TextureFiles textures(result.files, "textures/");
    for (std::size_t i = 0; i < compiled.materials.size(); ++i) {
        request.advance(static_cast<float>(i) / compiled.materials.size());
        PlainWriter(compiled.materials[i], dialect, textures, result.files).write();
        reportPlainFeatures(compiled.materials[i], result.report);
    }
    result.report.push_back(
        {Fidelity::Approximated,
         {},
         {},
         ExportText::tr("Cast shadows"),
         ExportText::tr("Only the first light casts one, from a depth map that your program draws.")});
    if (request.sample)
        result.report.push_back({Fidelity::Dropped,
                                 {},
                                 {},
                                 ExportText::tr("Sample scene"),
                                 ExportText::tr("Plain shaders come with no program to run one. Each material that "
                                                "the model wears is exported.")});
    return result;
}

} // namespace

ExportTarget plainShaderTarget(ShaderLanguage language) {
    const Dialect dialect = dialectOf(language);
    return {.name = dialect.name,
            .label = dialect.label,
            .summary = ExportText::tr("Shaders for the surface, the outline and shadows in your own engine, with "
                                      "their textures and a JSON list of their inputs."),
            .proof = dialect.proof,
            .runInEngine = language == ShaderLanguage::Glsl,
            .make = [dialect](const ExportRequest& request) { return makePlainShaders(request, dialect); }};
}

} // namespace inkfrost
