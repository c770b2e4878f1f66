#include <QTest>

#include "renderer/material/Edits.h"
#include "renderer/shadergen/GlslShaders.h"
#include "tests/support/Materials.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

QString textOf(const Material& material) {
    const Program program = compile(material);
    const ShaderSources sources =
        glslShaders(program, {.lights = {{}}, .texturesSet = std::vector(program.uniforms.size(), false)});
    return QString::fromStdString(sources.vertex + sources.fragment);
}

} // namespace

class ShaderTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void valuesAreNeverInTheText() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            Material material = randomMaterial(seed), other = withSlidersAt(material, seed % 2 == 0);
            // An input that version 2 added to an older node costs nothing until it is set.
            for (Material* each : {&material, &other})
                for (Node& node : each->nodes)
                    std::erase_if(node.inputs, [&](const auto& input) {
                        return inputDefinition(*each, {node.id, input.first})->since > 1;
                    });
            QVERIFY(structureKey(material) == structureKey(other));
            QCOMPARE(textOf(material), textOf(other));
        }
    }

    void aNodeThatReachesNoOutputCostsNothing() {
        Material material = presetNamed("toon/cel");
        const QString before = textOf(material);
        addWired(material, "noise");
        QCOMPARE(textOf(material), before);
    }

    void aMutedNodePassesItsInputThrough() {
        Material material = showingNode("posterize");
        connectPorts(material, addWired(material, "noise"), {"posterize", "color"});
        const std::string key = structureKey(material);
        QVERIFY(textOf(material).contains("node_posterize("));
        material.node("posterize")->muted = true;
        QVERIFY(structureKey(material) != key);
        QVERIFY(!textOf(material).contains("node_posterize(") && textOf(material).contains("node_noise("));
    }

    void whatFeedsPerVertexRunsOnlyThere() {
        const Program program = compile(presetNamed("classic/two-tone-vertex"));
        QVERIFY(program.surface.vertex.readsLights() && !program.surface.fragment.readsLights());
    }

    void usersTextNeverReachesAShader() {
        const std::string name = "*/ boom \n#error";
        Material material = showingNode("ramp");
        material.name = name;
        renameRamp(material, std::string(material.ramps.begin()->first), name);
        exposeInput(material, {"ramp", "position"}, name);
        material.node("ramp")->id = name;
        connectPorts(material, {name, "color"}, {"output", "color"});
        QVERIFY(textOf(material).contains("node_ramp(") && !textOf(material).contains("boom"));
    }
};

QTEST_GUILESS_MAIN(ShaderTextTest)
#include "ShaderTextTest.moc"
