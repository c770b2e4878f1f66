#include "renderer/import/gltf/VrmExpressions.h"

#include "renderer/import/SlotNames.h"
#include "renderer/import/Slots.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

class ExpressionReader {
public:
    ExpressionReader(const GltfFile& file, const std::vector<std::int32_t>& places, ImportedModel& imported)
        : file_(file), places_(places), imported_(imported) {}

    void readCurrent(const Properties& expressions) {
        for (const char* kind : {"preset", "custom"}) {
            for (const std::string& name : expressions[kind].keys()) {
                const Properties entry = expressions[kind][name], binds = entry["morphTargetBinds"];
                Model::Expression expression{.name = name, .binary = entry["isBinary"].toggle()};
                for (std::int64_t i = 0; i < std::ssize(binds); ++i)
                    bind(expression, binds.item(i)["node"].whole(), binds.item(i), 1);
                add(std::move(expression), entry["materialColorBinds"].size() + entry["textureTransformBinds"].size());
            }
        }
    }

    /// It names meshes and not nodes, and counts weights to 100.
    void readLegacy(const Properties& groups) {
        std::multimap<std::int64_t, std::int64_t> nodesByMesh;
        for (std::int64_t node = 0; node < std::ssize(places_); ++node)
            nodesByMesh.emplace(file_.gltf().nodes[node].mesh, node);
        for (std::int64_t index = 0; index < std::ssize(groups); ++index) {
            const Properties group = groups.item(index), binds = group["binds"];
            const std::string name = group["name"].text();
            Model::Expression expression{.name = name.empty() ? group["presetName"].text() : name,
                                         .binary = group["isBinary"].toggle()};
            for (std::int64_t i = 0; i < std::ssize(binds); ++i)
                for (auto [node, end] = nodesByMesh.equal_range(binds.item(i)["mesh"].whole()); node != end; ++node)
                    bind(expression, node->second, binds.item(i), 100);
            add(std::move(expression), group["materialValues"].size());
        }
    }

    std::vector<std::string> recolouring;

private:
    void bind(Model::Expression& expression, std::int64_t node, const Properties& entry, float full) const {
        const std::int64_t morph = entry["index"].whole();
        if (gltfEntry(places_, node, "node") < 0 || morph < 0 || std::cmp_greater_equal(morph, kMaxMorphs)) return;
        expression.parts.push_back({static_cast<std::uint32_t>(places_[node]), static_cast<std::uint32_t>(morph),
                                    entry["weight"].number(full) / full});
    }

    void add(Model::Expression expression, std::size_t materialChanges) {
        if (materialChanges > 0) recolouring.push_back(inQuotes(expression.name));
        if (expression.parts.empty()) return;
        expression.name = names_.take(expression.name);
        imported_.model.expressions.push_back(std::move(expression));
    }

    const GltfFile& file_;
    const std::vector<std::int32_t>& places_;
    ImportedModel& imported_;
    SlotNames names_;
};

} // namespace

void readVrmExpressions(const GltfFile& file, const std::vector<std::int32_t>& places, ImportedModel& imported) {
    ExpressionReader reader(file, places, imported);
    try {
        const Properties extensions = file.json()["extensions"];
        if (extensions["VRMC_vrm"])
            reader.readCurrent(extensions["VRMC_vrm"]["expressions"]);
        else
            reader.readLegacy(extensions["VRM"]["blendShapeMaster"]["blendShapeGroups"]);
    } catch (const Error& error) {
        addNotice(imported, std::string("some of its expressions were left out: ") + error.what());
    }
    if (!reader.recolouring.empty())
        addNotice(imported,
                  "these expressions change materials too, which is not shown: " + joined(reader.recolouring, ", "));
}

} // namespace inkfrost
