#include <QTest>

#include "editor/io/ShaderCheck.h"
#include "renderer/material/Edits.h"
#include "tests/support/Materials.h"

using namespace inkfrost;
using namespace inkfrost::testing;

class ShaderCheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyNodePasses() {
        for (const auto& [type, node] : builtInNodes()->all())
            QVERIFY2(node.outputs.empty() || checkShaders(showingNode(type)).empty(), type.c_str());
    }

    void anErrorLandsOnItsNodeWithItsLine() {
        auto catalogue = std::make_shared<Catalogue>(*builtInNodes());
        catalogue->add(
            "broken", R"({"label": "Broken", "category": "Maths", "inputs": [],
                                     "outputs": [{"name": "value", "label": "Value", "type": "number"}]})",
            "// A note.\nvoid node_broken(out float out_value) {\n    // Another.\n    out_value = oops;\n}\n");
        Material material = showingNode("posterize");
        material.catalogue = catalogue;
        connectPorts(material, addWired(material, "broken"), {"posterize", "levels"});
        const auto found = checkShaders(material);
        QCOMPARE(found.size(), 1);
        const QString message = QString::fromStdString(found[0].message);
        QVERIFY2(found[0].node == "broken" && message.contains("line 4") && message.contains("oops"),
                 qPrintable(message));
    }
};

QTEST_GUILESS_MAIN(ShaderCheckTest)
#include "ShaderCheckTest.moc"
