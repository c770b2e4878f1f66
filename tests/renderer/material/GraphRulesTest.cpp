#include <QTest>

#include "renderer/material/Edits.h"
#include "tests/support/Errors.h"
#include "tests/support/Materials.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

class GraphRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theNextFreeNameIsFoundInFewTries() {
        for (const int last : {1, 2, 3, 8, 9, 4000}) {
            int tries = 0;
            const auto taken = [&](const std::string& name) {
                ++tries;
                return name == "mix" || std::stoi(name.substr(4)) <= last;
            };
            QCOMPARE(uniqueName("mix", taken), "mix_" + std::to_string(last + 1));
            QVERIFY(tries < 30);
        }
    }

    void tooManyDrawnNodesAreRefusedButStillOpen() {
        Material material = showingNode("math");
        Link end{"math", "value"};
        while (material.nodes.size() < 1024) end = addWired(material, "math", {{"a", end}});
        material.node("output")->inputs["color"] = end;
        end = addWired(material, "math", {{"a", end}});
        QVERIFY(validate(material).empty());
        material.node("output")->inputs["color"] = end;
        const auto faults = validate(parseMaterial(toJson(material, "/a"), "/a"));
        QVERIFY(hasErrors(faults) && QString::fromStdString(faults[0].message).contains("limit of 1024"));
        material.node(end.node)->muted = true;
        QVERIFY(validate(material).empty());
    }

    void aFaultIsAnErrorOnItsNodeOnlyIfThatIsDrawn() {
        const std::pair<Input, const char*> faults[] = {{Link{"gone", "color"}, "no such node"},
                                                        {Link{"geometry", "nothing"}, "lacks"},
                                                        {Link{"geometry", "normal"}, "not a vector"},
                                                        {Link{"posterize", "color"}, "cycle"},
                                                        {ParameterRef{"gone"}, "which the material lacks"},
                                                        {true, "needs a colour"}};
        for (const auto& [input, cause] : faults) {
            Material material = showingNode("posterize", {{"color", input}});
            addWired(material, "geometry");
            const auto found = validate(material);
            QCOMPARE(found.size(), 1);
            QVERIFY(hasErrors(found) && found[0].node == "posterize");
            QVERIFY2(found[0].message.find(cause) != std::string::npos, found[0].message.c_str());
            resetInput(material, {"output", "color"});
            QVERIFY(validate(material).size() == 1 && !hasErrors(validate(material)));
        }
    }

    void anUnknownNodeIsNamed() {
        Material material = showingNode("color");
        material.node("color")->type = "fur";
        QVERIFY(validate(material).at(0).message.find("\"fur\" is unknown") != std::string::npos);
    }

    void aWireThatCannotConnectSaysWhy() {
        Material material = showingNode("posterize");
        const Link dots = addWired(material, "halftone"), mixed = addWired(material, "mix", {{"base", dots}});
        const Link where = addWired(material, "geometry");
        addWired(material, kPerVertexNode);
        QCOMPARE(wireFault(material, mixed, {"posterize", "levels"}), WireFault::None);
        QCOMPARE(wireFault(material, mixed, {"halftone", "color"}), WireFault::Cycle);
        QCOMPARE(wireFault(material, where, {"posterize", "color"}), WireFault::WrongType);
        QCOMPARE(wireFault(material, mixed, {"output", "phong"}), WireFault::NotWireable);
        QCOMPARE(wireFault(material, mixed, {"per_vertex", "color"}), WireFault::NeedsPixels);
    }

    void pastedNodesKeepTheirWiresAndRemovingThemLeavesNoTrace() {
        const Material original = presetNamed("snow/fresh-snow");
        std::vector<std::string> ids;
        for (const Node& node : original.nodes)
            if (node.type != kOutputNode) ids.push_back(node.id);
        Material material = original;
        const std::vector<std::string> pasted = insertNodes(material, extractNodes(original, ids), {10, 10});
        QCOMPARE(pasted.size(), ids.size());
        QVERIFY(validate(material).empty());
        for (const std::string& id : pasted) {
            for (const auto& [port, input] : material.node(id)->inputs)
                if (const auto* link = std::get_if<Link>(&input)) QVERIFY(!original.node(link->node));
        }
        removeNodes(material, pasted);
        QVERIFY(material.nodes == original.nodes && material.parameters == original.parameters);
    }

    void aChainOfThousandsIsRefusedAndNothingWorse() {
        Material material = showingNode("number");
        for (int i = 0; i < 4000; ++i) {
            const Link before{i == 0 ? "number" : 'n' + std::to_string(i - 1), "value"};
            material.nodes.push_back({'n' + std::to_string(i), "math", {{"a", before}, {"b", before}}});
        }
        QVERIFY(validate(material).empty());
        connectPorts(material, {"n3999", "value"}, {"output", "color"});
        QCOMPARE(validate(material).size(), 1);
    }

    void everyNodeAndPortHasHelp() {
        for (const auto& [type, node] : builtInNodes()->all()) {
            QVERIFY2(!node.help.empty(), type.c_str());
            for (const auto* ports : {&node.inputs, &node.outputs})
                for (const PortDefinition& port : *ports)
                    QVERIFY2(!port.help.empty(), (type + '.' + port.name).c_str());
        }
    }

    void aStudiosNodeIsTwoFiles() {
        const ScratchFolder folder;
        folder.write("half.json", R"({"label": "Half", "category": "Maths", "inputs": [],
                                      "outputs": [{"name": "value", "label": "Value", "type": "number"}]})");
        folder.write("half.glsl", "void node_half(out float out_value) { out_value = 0.5; }");
        QVERIFY(loadNodes(folder.path())->find("half") && loadNodes(folder.path())->find("mix"));
        folder.write("half.glsl", "void node_half(vec3 tint, out float out_value) { out_value = 0.5; }");
        const QString error = errorFrom([&] { loadNodes(folder.path()); });
        QVERIFY2(error.contains("half.json") && error.contains("\"tint\""), qPrintable(error));
    }
};

QTEST_GUILESS_MAIN(GraphRulesTest)
#include "GraphRulesTest.moc"
