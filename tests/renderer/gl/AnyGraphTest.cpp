#include <QTest>

#include "renderer/material/Edits.h"
#include "tests/renderer/gl/Easel.h"
#include "tests/support/Errors.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

constexpr Color kFinite{255, 255, 255}, kNotFinite{0, 0, 0};

/// Shows white where the colour and the offset are finite. The framebuffer's bytes would hide a NaN.
Material showingFiniteness(Material material) {
    auto catalogue = std::make_shared<Catalogue>(*material.catalogue);
    catalogue->add("finite", R"({"label": "Finite", "category": "Test", "inputs": [
                       {"name": "color", "label": "Colour", "type": "color"},
                       {"name": "vector", "label": "Vector", "type": "vector"},
                       {"name": "so_far", "label": "So Far", "type": "number", "default": 1}],
                   "outputs": [{"name": "value", "label": "Value", "type": "number"}]})",
                   R"(void node_finite(vec3 color, vec3 vector, float so_far, out float out_value) {
                       bool bad = (floatBitsToInt(dot(color + vector, vec3(0.1, 0.1, 0.1))) >> 23 & 255) == 255;
                       out_value = bad || so_far < 0.99 ? 0.0 : 1.0;
                   })");
    material.catalogue = catalogue;
    const Node output = *outputNode(material);
    Inputs pixel;
    if (const Link* color = linkInto(output, "color")) pixel["color"] = *color;
    if (const Link* offset = linkInto(output, "offset"))
        pixel["so_far"] =
            addWired(material, kPerVertexNode, {{"color", addWired(material, "finite", {{"vector", *offset}})}});
    const Link verdict = addWired(material, "finite", pixel);
    material.node(output.id)->inputs = {{"color", verdict}};
    return material;
}

} // namespace

class AnyGraphTest : public QObject {
    Q_OBJECT
    Easel easel_;
    SharedMesh sphere_ = ball(12);
    Stage stage_ = [] {
        Stage stage = plainStage({1, 1, 1}, 2.4F);
        stage.ambient = {60, 60, 60};
        return stage;
    }();

    bool isFinite(const Material& material) {
        const Image image = easel_.draw(showingFiniteness(material), sphere_, stage_, {24, 24});
        return countOf(image, kFinite) > 200 && countOf(image, kNotFinite) == 0;
    }

private Q_SLOTS:
    void everyNodeOfALongGraphRunsOnce() {
        for (const int count : {19, 20, 21, 47, 205}) {
            Material material = showingNode("math", {{"a", 0.F}, {"b", 1.F / 255}});
            const std::string output = outputNode(material)->id;
            Link sum = *linkInto(*material.node(output), "color");
            for (int i = 1; i < count; ++i) sum = addWired(material, "math", {{"a", sum}, {"b", 1.F / 255}});
            material.node(output)->inputs["color"] = sum;
            QCOMPARE(int{easel_.draw(material).at(4, 4).r}, count);
        }
    }

    void theCheckSeesWhatIsNotFinite() {
        QVERIFY(isFinite(showingNode("math", {{"operation", "multiply"}, {"a", 1e10F}, {"b", 1e10F}})));
        QVERIFY(!isFinite(showingNode("math", {{"operation", "multiply"}, {"a", 1e30F}, {"b", 1e30F}})));
    }

    void everyNodeRunsInEveryStageThatItAllows() {
        for (const auto& [type, definition] : builtInNodes()->all()) {
            if (definition.outputs.empty()) continue;
            Material material = showingNode(type);
            const Link* shown = linkInto(*outputNode(material), "color");
            if (shown && !definition.pixelOnly && type != kPerVertexNode) {
                const Link color = *shown;
                connectPorts(material, addWired(material, "displace", {{"mask", color}}), {"output", "offset"});
                Material tessellated = material;
                setInput(tessellated, {"output", "tessellate"}, true);
                QCOMPARE(errorFrom([&] { easel_.draw(tessellated, sphere_, stage_); }), "");
            }
            QVERIFY2(isFinite(material), type.c_str());
            QVERIFY2(isFinite(withSlidersAt(material, false)) && isFinite(withSlidersAt(material, true)), type.c_str());
        }
    }

    void everySliderOfEveryPresetIsSafeAtBothEnds() {
        for (const auto& [name, preset] : allPresets()) {
            QVERIFY2(isFinite(withSlidersAt(preset, false)) && isFinite(withSlidersAt(preset, true)), name.c_str());
            for (const Parameter& parameter : preset.parameters) {
                if (parameter.type != ValueType::Number) continue;
                const PortDefinition* port = inputDefinition(preset, inputsUsing(preset, parameter.name).at(0));
                const glm::vec2 range = parameter.range.value_or(port->range);
                for (const float end : {range.x, range.y}) {
                    Material material = preset;
                    material.set(parameter.name, end);
                    const std::string which = name + ' ' + parameter.name + ' ' + std::to_string(end);
                    QVERIFY2(isFinite(material), which.c_str());
                    const int lit = countOf(easel_.draw(material, sphere_, stage_, {24, 24}),
                                            [](Color pixel) { return pixel.r + pixel.g + pixel.b > 0; });
                    QVERIFY2(lit > 0 || isBlackByItsFormula(name, parameter.name, end), which.c_str());
                }
            }
        }
    }

    void randomGraphsDrawFinitePixels() {
        for (unsigned seed = 0; seed < 24; ++seed) {
            const Material material = randomMaterial(seed);
            QCOMPARE(errorFrom([&] { easel_.draw(material, sphere_, stage_); }), "");
            QVERIFY2(isFinite(material), material.name.c_str());
        }
    }

private:
    /// The classic formulas are fixed: less than one level rounds everything down, and nothing is lit past 1.
    static bool isBlackByItsFormula(const std::string& preset, const std::string& parameter, float value) {
        return preset.starts_with("classic/") &&
               (((parameter == "tooniness" || parameter == "color_merge") && value < 1) ||
                (parameter == "threshold" && value == 1));
    }
};

QTEST_GUILESS_MAIN(AnyGraphTest)
#include "AnyGraphTest.moc"
