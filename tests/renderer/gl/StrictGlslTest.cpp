#include <QProcess>
#include <QTest>

#include "editor/io/Conversions.h"
#include "renderer/material/Edits.h"
#include "renderer/shadergen/MeterShaders.h"
#include "tests/renderer/gl/Easel.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

/// For one pass: between them, every switch both ways, and each kind of transparency from the graph and the slot.
std::vector<Variant> coveringVariants(const Program& program, PassKind pass) {
    const Variant bare{.pass = pass, .texturesSet = std::vector(program.uniforms.size(), false)};
    Variant full{.pass = pass,
                 .lights = {{Light::Type::Directional, 0}, {Light::Type::Point, 1}, {Light::Type::Spot, 7}, {}},
                 .texturesSet = std::vector(program.uniforms.size(), true),
                 .alphaMode = AlphaMode::Cutout,
                 .modelAlphaMode = AlphaMode::Blend};
    full.antialias = full.twoSided = full.modelTexture = full.modelNormalMap = full.modelOpacityMap = true;
    full.modelEmission = full.modelEmissionMap = full.vertexTint = full.extraUvs = true;
    for (const Uniform& uniform : program.uniforms)
        if (pass == PassKind::Probe && uniform.port->type == ValueType::Ramp)
            full.probedUniforms.push_back(uniform.name);
    Variant tessellated = full;
    tessellated.tessellate = true;
    tessellated.antialias = false;
    std::swap(tessellated.alphaMode, tessellated.modelAlphaMode);
    Variant level = full;
    level.lights = {{Light::Type::Directional, 0, 3}};
    level.instanced = level.level = level.capped = level.air = level.marks = level.posed = true;
    return {bare, full, tessellated, level};
}

} // namespace

// Mesa takes more than GLSL 4.10 allows, unless told not to. Other drivers do not.
class StrictGlslTest : public QObject {
    Q_OBJECT

public:
    static void initMain() {
        qputenv("disable_glsl_line_continuations", "true");
        qputenv("MESA_GL_VERSION_OVERRIDE", "4.1");
        qputenv("MESA_GLSL_VERSION_OVERRIDE", "410");
        qputenv("MESA_SHADER_CACHE_DISABLE", "true");
    }

private Q_SLOTS:
    void glslangTakesEveryVariantOfEveryPreset() {
        const ScratchFolder folder;
        std::set<std::string> seen;
        QStringList files;
        const auto add = [&](const std::string& preset, const ShaderSources& sources) {
            for (const auto& [text, extension] : {std::pair(&sources.vertex, ".vert"),
                                                  {&sources.tessellationControl, ".tesc"},
                                                  {&sources.tessellationEvaluation, ".tese"},
                                                  {&sources.geometry, ".geom"},
                                                  {&sources.fragment, ".frag"}}) {
                if (text->empty() || !seen.insert(*text).second) continue;
                QVERIFY(text->starts_with("#version 410 core\n"));
                files << pathText(folder.write(preset + std::to_string(files.size()) + extension, *text));
            }
        };
        for (const auto& [name, preset] : allPresets()) {
            const Program program = compile(preset);
            for (const PassKind pass :
                 {PassKind::Surface, PassKind::Hull, PassKind::Edges, PassKind::Depth, PassKind::Probe}) {
                if (!program.outline && (pass == PassKind::Hull || pass == PassKind::Edges)) continue;
                for (const Variant& variant : coveringVariants(program, pass)) add(name, glslShaders(program, variant));
            }
            Variant metered = coveringVariants(program, PassKind::Surface)[0];
            metered.lights = {{}};
            add(name, meterShaders(program, metered, 2));
        }
        for (const char* name : {"sky.glsl", "marks.glsl", "flakes.glsl"}) add(name, quadShaders(name));
        QProcess glslang;
        glslang.start("glslangValidator", files);
        QVERIFY(glslang.waitForFinished(-1));
        const QStringList faults = QString(glslang.readAll()).split('\n').filter("ERROR");
        QVERIFY2(glslang.exitCode() == 0 && files.size() > 300, qPrintable(faults.mid(0, 10).join('\n')));
    }

    void aStrictDriverDrawsEveryPreset() {
        Easel easel;
        Mesh mesh = builtInMesh("cube");
        mesh.parts[0].surface = {.alphaMode = AlphaMode::Cutout, .sides = Sides::Both, .emission = {0.1F, 0, 0}};
        const SharedMesh cube = prepared(mesh);
        std::vector<Preset> presets = allPresets();
        setInput(presets.emplace_back(Preset{"tessellated", presetNamed("toon/cel")}).material,
                 {"output", "tessellate"}, true);
        for (const Preset& preset : presets) {
            Image image;
            QCOMPARE(errorFrom([&] {
                         image = easel.draw(preset.material, cube, defaultStage(), {32, 32}, modelMatrix({}, *cube));
                     }),
                     "");
            QVERIFY2(middleOf(image) != image.at(0, 0), preset.name.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(StrictGlslTest)
#include "StrictGlslTest.moc"
