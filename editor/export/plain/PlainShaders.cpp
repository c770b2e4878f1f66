#include "editor/export/plain/PlainShaders.h"

#include "editor/export/Templates.h"
#include "editor/export/plain/ShaderInterface.h"
#include "editor/export/portable/PortableHost.h"
#include "editor/io/ShaderBaker.h"

namespace inkfrost {
namespace {

struct PlainLanguage {
    std::string name, label, extension;
    QShader::Source source;
    QShaderVersion version;
    std::string proof;
};

PlainLanguage plainLanguage(ShaderLanguage kind) {
    const std::array<PlainLanguage, 5> languages{
        {{"glsl", "GLSL 3.30", "", QShader::GlslShader, QShaderVersion(330),
          ExportText::tr("Drawn in OpenGL from its list of inputs, and compared with the viewport.")},
         {"essl", "GLSL ES 3.00", "", QShader::GlslShader, QShaderVersion(300, QShaderVersion::GlslEs),
          ExportText::tr("Drawn by a desktop OpenGL driver, and compared with the viewport. Not run on a phone.")},
         {"hlsl", "HLSL 5.0", ".hlsl", QShader::HlslShader, QShaderVersion(50),
          ExportText::tr("Compiled by glslang. Not run in Direct3D.")},
         {"msl", "Metal 2.0", ".metal", QShader::MslShader, QShaderVersion(20),
          ExportText::tr("Neither compiled nor run in Metal.")},
         {"spirv", "SPIR-V 1.0", ".spv", QShader::SpirvShader, QShaderVersion(100),
          ExportText::tr("Checked by spirv-val. Not run in Vulkan.")}}};
    return languages.at(static_cast<std::size_t>(kind));
}

/// Writes one material's shaders and its list of inputs.
class PlainWriter {
public:
    PlainWriter(const CompiledMaterial& compiled, const PlainLanguage& language, TextureFiles& textures,
                ExportFiles& files)
        : compiled_(compiled), language_(language), interface_(compiled, textures), files_(files) {}

    void write() {
        const Program& program = compiled_.program;
        for (const Pass* pass : program.passes()) addPass(*pass);
        Json textures = Json::array();
        for (const Json& texture : interface_.textures)
            if (texturesRead_.contains(texture.at("name").get<std::string>())) textures.push_back(texture);

        Json list{{"format", "inkfrost-shader-inputs"},
                  {"version", 1},
                  {"name", compiled_.material->name},
                  {"language", language_.name},
                  {"color_space", program.colorSpace == ColorSpace::Gamma ? "gamma" : "linear"}};
        if (program.reads("open_sky")) list["snowfall"] = jsonOf(compiled_.settings.snowfall);
        list.update({{"passes", passes_},
                     {"attributes", interface_.attributes(attributesRead_)},
                     {"blocks", interface_.blocks},
                     {"textures", textures}});
        files_[compiled_.stem + ".inputs.json"] = formatJson(list);
    }

private:
    void addPass(const Pass& pass) {
        const DrawSettings& settings = compiled_.settings;
        const bool depth = pass.role == Pass::Role::Depth, outline = pass.role == Pass::Role::Outline;
        // The depth pass draws the shadow map, and so cannot read it.
        const std::string unshadowed = "float host_first_shadow(vec3 position, vec3 normal) { return 1.0; }";
        const Adapter adapter = portableAdapter(compiled_, interface_.definitions() + (depth ? unshadowed : ""), true);
        const PortablePass written(
            compiled_, pass, adapter, !depth && !outline && settings.twoSided, [](const StageCode& stage) {
                return exportTemplate(stage.rate == Rate::Vertex ? "plain/main.vert" : "plain/main.frag");
            });
        for (const Field& attribute : attributeFields())
            if (written.vertices.uses("a_" + attribute.name)) attributesRead_.insert(attribute.name);

        Json& entry = passes_[written.name];
        entry["cull"] = outline ? "front" : depth || settings.twoSided ? "none" : "back";
        entry["blend"] = !depth && settings.alphaMode == AlphaMode::Blend;
        entry["vertex"] =
            addStage(written.name + ".vert", pass.vertex,
                     interface_.declarations(written.vertices) +
                         forEach(attributeFields(), "layout(location = @INDEX@) in @TYPE@ a_@NAME@;\n") +
                         forEach(written.varyings, "layout(location = @INDEX@) out @TYPE@ @NAME@;\n") + written.vertex);
        entry["fragment"] = addStage(written.name + ".frag", pass.fragment,
                                     interface_.declarations(written.pixels) +
                                         forEach(written.varyings, "layout(location = @INDEX@) in @TYPE@ @NAME@;\n") +
                                         written.fragment);
    }

    Json addStage(const std::string& name, const StageCode& stage, const std::string& source) {
        QShaderBaker baker;
        baker.setSourceString(QByteArray::fromStdString(source),
                              stage.rate == Rate::Vertex ? QShader::VertexStage : QShader::FragmentStage);
        baker.setGeneratedShaders({{language_.source, language_.version}});
        baker.setGeneratedShaderVariants({QShader::StandardShader});
        const QShader shader = baker.bake();
        const std::string file = compiled_.stem + '.' + name + language_.extension;
        if (!shader.isValid())
            throw Error(ExportText::tr("%1 cannot be made: %2", file, baker.errorMessage().trimmed().toStdString()));
        const QShaderKey key(language_.source, language_.version);
        files_[file] = shader.shader(key).shader().toStdString();
        // Translation keeps the names of variables, but no comment.
        if (language_.source != QShader::SpirvShader)
            for (const Call& call : stage.calls)
                files_[file] += "// n" + std::to_string(call.number) + "_* come from " + nodeComment(call) + '\n';
        for (const auto& sampler : shader.description().combinedImageSamplers())
            texturesRead_.insert(sampler.name.toStdString());

        Json entry{{"file", file}, {"entry_point", shader.shader(key).entryPoint().toStdString()}};
        if (language_.source == QShader::HlslShader || language_.source == QShader::MslShader)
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
    const PlainLanguage& language_;
    const ShaderInterface interface_;
    ExportFiles& files_;
    Json passes_;
    std::set<std::string> attributesRead_, texturesRead_;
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

ExportResult makePlainShaders(const ExportRequest& request, const PlainLanguage& language) {
    const CompiledRequest compiled = compileRequest(request);
    ExportResult result;
    TextureFiles textures(result.files, request.textureFolder(), false);
    for (std::size_t i = 0; i < compiled.materials.size(); ++i) {
        request.advance(static_cast<float>(i) / compiled.materials.size());
        PlainWriter(compiled.materials[i], language, textures, result.files).write();
        reportPlainFeatures(compiled.materials[i], result.report);
    }
    result.report.push_back(
        sceneLine(Fidelity::Approximated, ExportText::tr("Cast shadows"),
                  ExportText::tr("Only the first light casts one, from a depth map that your program draws.")));
    if (request.sample)
        result.report.push_back(
            sceneLine(Fidelity::Dropped, ExportText::tr("Sample scene"),
                      ExportText::tr("Plain shaders come with no program to run one. Each material that "
                                     "the model uses is exported.")));
    return result;
}

} // namespace

ExportTarget plainShaderTarget(ShaderLanguage kind) {
    const PlainLanguage language = plainLanguage(kind);
    ExportTarget target{
        .name = language.name,
        .label = language.label,
        .summary = ExportText::tr("Shaders for the surface, the outline and shadows in your own engine, with "
                                  "their textures and a JSON list of their inputs."),
        .proof = language.proof,
        .runInEngine = kind == ShaderLanguage::Glsl,
        .make = [language](const ExportRequest& request) { return makePlainShaders(request, language); }};
    target.paintedMasks = Fidelity::Dropped;
    if (target.runInEngine)
        target.unmatched = {"Cast shadows", "Inner lines", "Painted mask", "Strokes", "Subdivision", "Tessellation"};
    return target;
}

} // namespace inkfrost
