#include <inkfrost/MaterialFile.h>
#include <QTest>
#include "renderer/material/Edits.h"
#include "renderer/material/Groups.h"
#include "renderer/material/NodeSources.h"
#include "renderer/material/Recipes.h"
#include "renderer/material/Variants.h"
#include "renderer/support/Files.h"
#include "renderer/support/Json.h"
#include "tests/support/Errors.h"
#include "tests/support/Materials.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

std::string variantText(const std::string& base, const Json& values = Json::object()) {
    return Json{{"format", "inkfrost-material"}, {"version", 2}, {"base", base}, {"values", values}}.dump();
}

std::string groupText(const std::string& inner) {
    Json text = Json::parse(R"({"format": "inkfrost-material", "version": 2, "nodes": [{"id": "g", "type": "group"},
        {"id": "color", "type": "group_output", "inputs": {"value": {"node": "g", "output": "color"}}},
        {"id": "output", "type": "output", "inputs": {"color": {"node": "g", "output": "color"}}}]})");
    text["nodes"][0]["file"] = inner;
    return text.dump();
}

QString faultsOf(const Material& material) {
    QString text;
    for (const Diagnostic& found : validate(material))
        text += QString::fromStdString(found.node + ": " + found.message + '\n');
    return text;
}

} // namespace

class LinksTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    std::filesystem::path save(const std::string& name, const Material& material) const {
        return folder_.write(name, toJson(material, folder_.path(name).parent_path()));
    }

private Q_SLOTS:
    void aVariantHoldsOnlyItsOwnValuesAndFollowsItsBase() {
        Material base = presetNamed("toon/cel");
        save("looks/雪 base.json", base);
        const auto file =
            folder_.write("hero.json", variantText("looks\\雪 base.json", {{"outline_pixels", 5}, {"gone", 1}}));
        MaterialFile followed(file);
        QVERIFY(followed.material()->parameter("outline_pixels")->value == Value(5.F) &&
                followed.material()->nodes == base.nodes);
        const std::string saved = toJson(*followed.material(), folder_.path());
        QVERIFY(saved.find("nodes") == std::string::npos && saved.find("gone") != std::string::npos);
        QVERIFY(parseMaterial(saved, folder_.path()) == *followed.material());

        base.set("outline_pixels", 1.25F);
        base.set("outline_color", Color{1, 2, 3});
        save("looks/雪 base.json", base);
        QTRY_VERIFY(followed.poll() != MaterialFile::Change::Failed &&
                    followed.material()->parameter("outline_color")->value == Value(Color{1, 2, 3}));
        Material hero = *followed.material();
        QVERIFY(hero.parameter("outline_pixels")->value == Value(5.F));
        resetOverride(hero, "outline_pixels");
        QVERIFY(hero.parameter("outline_pixels")->value == Value(1.25F));
        addWired(hero, "noise");
        QVERIFY(!captureOverrides(hero));
    }

    void missingAndLoopingLinksAreNamed() {
        const auto errorOf = [&](const std::string& name, const std::string& text) {
            return errorFrom([&] { loadMaterial(folder_.write(name, text)); });
        };
        QCOMPARE(errorOf("of-preset.json", variantText("toon/cel")), "");
        QVERIFY(errorOf("orphan.json", variantText("lost.json"))
                    .contains(QRegularExpression("orphan.json.*base.*lost.json")));
        folder_.write("egg.json", variantText("hen.json"));
        QVERIFY(errorOf("hen.json", variantText("egg.json")).contains(QRegularExpression("loop.*hen.json.*egg.json")));
        for (int depth = 0; depth < 18; ++depth)
            folder_.write(std::to_string(depth) + ".json", variantText(std::to_string(depth + 1) + ".json"));
        QVERIFY(errorOf("deep.json", variantText("0.json")).contains("limit of 16"));

        for (const std::string inner : {"lost.json", "self.json"}) {
            const Material broken = loadMaterial(folder_.write("self.json", groupText(inner)));
            QVERIFY(
                faultsOf(broken).contains(QRegularExpression(inner == "self.json" ? "g: .*loop" : "g: .*lost.json")));
            // It is saved with its link and its wires.
            const Json saved = Json::parse(toJson(broken, folder_.path()));
            QVERIFY(saved["nodes"][0]["file"] == inner && saved["nodes"][2]["inputs"]["color"]["node"] == "g");
        }
    }

    void nestedGroupsOpenOutToTheirNodes() {
        Material material;
        const Link grain = addWired(material, "noise");
        const Link steps = addWired(material, "posterize", {{"color", grain}, {"levels", 7.F}});
        addWired(material, kOutputNode, {{"color", steps}});
        std::string id = steps.node;
        for (const std::string name : {"groups/inner.json", "groups/outer.json"}) {
            const auto file = save(name, groupOf(material, {id}, name));
            id = replaceWithGroup(material, {id},
                                  groupSource(toUtf8(file), std::make_shared<const Material>(loadMaterial(file))));
        }
        Material reopened = loadMaterial(save("user.json", material));
        QCOMPARE(faultsOf(reopened), "");
        QCOMPARE(linkedFiles(reopened).size(), 2);
        const auto holdsTheChain = [&](const Material& flat) {
            const Node& last = *flat.node(linkInto(*outputNode(flat), "color")->node);
            return last.type == "posterize" && last.inputs.at("levels") == Input(Value(7.F)) &&
                   *linkInto(last, "color") == grain;
        };
        QVERIFY(holdsTheChain(*withoutGroups(reopened)));
        ungroup(reopened, ungroup(reopened, id).at(0));
        QVERIFY(linkedFiles(reopened).empty() && holdsTheChain(*withoutGroups(reopened)));
    }

    void codeStaysWithinItsFunction() {
        const NodeSource good = codeSource(
            "in float gain = 2; // 雪 }\r\nin color tint = #ff8800;\r\nout color result;\r\nresult = tint * gain;");
        QCOMPARE(good.fault, "");
        QVERIFY(good.definition->input("tint")->defaultValue == Value(Color{255, 136, 0}) &&
                good.definition->output("result"));
        for (const std::string line :
             {"} void main() {", "#define x", "/* a", "while (true) {}", "x = ctx_nothing;", "in mat4 m;"})
            QVERIFY2(codeSource("out float x;\n" + line).fault.starts_with("line 2: "), line.c_str());
        QVERIFY(codeSource(std::string(20'000, ' ')).fault.find("limit") != std::string::npos);
    }

    void notesAndLabelsAreSaved() {
        Material material = starterMaterial();
        material.notes = {{Note::Kind::Frame, "Skin \"皮\"", {1, 2}, {300, 200}},
                          {Note::Kind::Comment, "a\nb", {5, 6}, {70, 80}}};
        material.nodes.front().label = "Albedo";
        material.ramps.begin()->second.rows.front().name = "Hair";
        addWired(material, kCodeNode, {{"amount", 0.25F}});
        addWired(material, kRerouteNode);
        QVERIFY(loadMaterial(save("notes.json", material)) == material);
    }

    void aMaskKeepsTheValueThatItReplaces() {
        Material material = presetNamed("toon/cel");
        const std::string outline = linkInto(*outputNode(material), "outline")->node;
        const Node& mask = *material.node(addPaintedMask(material, InputId{outline, "width_scale"}));
        QVERIFY(mask.inputs.at("low") == Input(Value(1.F)) &&
                linkInto(*material.node(outline), "width_scale")->node == mask.id);
        QCOMPARE(faultsOf(material), "");
    }

    void alphaThatDoesNothingIsPointedOut() {
        Material material;
        addWired(material, kOutputNode, {{"alpha", addWired(material, "noise")}});
        QVERIFY(faultsOf(material).contains("Transparency") && !hasErrors(validate(material)));
        setInput(material, {"output", "alpha_mode"}, std::string("cutout"));
        QCOMPARE(faultsOf(material), "");
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::LinksTest)
#include "LinksTest.moc"
