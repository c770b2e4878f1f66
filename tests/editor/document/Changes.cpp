#include "tests/editor/document/Changes.h"

#include <QTest>

#include "renderer/material/Edits.h"
#include "renderer/ramp/Brush.h"
#include "renderer/support/Files.h"

namespace inkfrost::testing {
namespace {

template <typename Items>
const auto& anyOf(const Items& items, std::mt19937& random) {
    return *std::next(items.begin(), static_cast<std::ptrdiff_t>(random() % items.size()));
}

} // namespace

Material namedMaterial(const std::string& name) {
    Material material = starterMaterial();
    material.name = name;
    return material;
}

void paintStroke(Material& material, Color color, float from, float to) {
    Ramp& ramp = material.ramps.begin()->second;
    Stroke stroke(ramp, {.color = color});
    stroke.lineTo({from});
    stroke.lineTo({to});
    ramp = stroke.result();
}

void changeAtRandom(Material& material, std::mt19937& random) {
    const auto share = [&] { return static_cast<float>(random() % 1000) / 1000; };
    const Node node = anyOf(material.nodes, random);
    const NodeDefinition& definition = *material.catalogue->find(node.type);
    const PortDefinition* port = definition.inputs.empty() ? nullptr : &anyOf(definition.inputs, random);
    const InputId input{node.id, port ? port->name : ""};
    switch (random() % 8) {
        case 0:
            addNode(material, anyOf(material.catalogue->all(), random).first, {share() * 900, share() * 400});
            break;
        case 1:
            removeNodes(material, {node.id});
            break;
        case 2: {
            const Node& source = anyOf(material.nodes, random);
            for (const PortDefinition& output : material.catalogue->find(source.type)->outputs)
                if (const Link from{source.id, output.name}; wireFault(material, from, input) == WireFault::None)
                    connectPorts(material, from, input);
            break;
        }
        case 3:
            if (port && port->type == ValueType::Number) setInput(material, input, share());
            break;
        case 4:
            exposeInput(material, input, input.port);
            break;
        case 5:
            material.node(node.id)->muted = !node.muted;
            break;
        case 6:
            material.node(node.id)->position.x += 20;
            break;
        default:
            if (const float from = share(); !material.ramps.empty())
                paintStroke(material, toColor({share(), 0.5F, 0.5F, 1}), from, from + 0.1F);
    }
}

void describe(Document& document, const std::string& description) {
    document.edit("Describe", [&](Material& material) { material.description = description; });
}

std::string textOfFile(const std::filesystem::path& file) {
    return readFile(file, 64 * kMegabyte);
}

bool finishLoading(const Workspace& workspace) {
    return QTest::qWaitFor([&] { return workspace.loader.loading().empty(); }, kPatienceMs);
}

} // namespace inkfrost::testing
