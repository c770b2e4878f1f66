#include "renderer/import/Settling.h"

#include <algorithm>
#include <set>
#include "renderer/import/SlotNames.h"
#include "renderer/import/Slots.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// By the convention of game engines, `Rock_LOD1` and on are coarser forms of `Rock_LOD0`.
void hideNamedLevels(Model& model) {
    std::set<std::string> names;
    for (const Model::Node& node : model.nodes) names.insert(lowerCase(node.name));
    std::vector<bool> coarser;
    for (Model::Node& node : model.nodes) {
        const std::string name = lowerCase(node.name);
        const bool numbered = name.size() > 4 && name.back() > '0' && name.back() <= '9';
        const std::string stem = name.substr(0, name.size() - 1);
        coarser.push_back((node.parent >= 0 && coarser[node.parent]) ||
                          (numbered && stem.ends_with("_lod") && names.contains(stem + '0')));
        node.hidden |= coarser.back();
    }
}

void noticeHiddenObjects(ImportedModel& imported) {
    constexpr std::size_t kMostNamed = 5;
    std::vector<std::string> names;
    for (const Model::Node& node : imported.model.nodes)
        if (node.hidden && node.object >= 0) names.push_back(inQuotes(node.name));
    if (names.empty()) return;
    if (drawnTriangles(imported.model) == 0) {
        for (Model::Node& node : imported.model.nodes) node.hidden = false;
        return addNotice(imported, "it hides all its objects, so all are drawn");
    }
    const std::string more =
        names.size() > kMostNamed ? " and " + std::to_string(names.size() - kMostNamed) + " more" : "";
    names.resize(std::min(names.size(), kMostNamed));
    addNotice(imported, "hidden objects and coarser levels of detail are not drawn: " + joined(names, ", ") + more);
}

void nameThePoseable(Model& model) {
    SlotNames clips;
    for (Model::Clip& clip : model.clips) clip.name = clips.take(clip.name);
    for (std::size_t index = 0; index < model.nodes.size(); ++index)
        if (Model::Node& node = model.nodes[index]; node.object >= 0 && node.name.empty())
            node.name = "object " + std::to_string(index + 1);
    for (Model::Object& object : model.objects)
        for (std::size_t index = 0; index < object.morphNames.size(); ++index)
            if (object.morphNames[index].empty()) object.morphNames[index] = std::to_string(index);
}

} // namespace

std::size_t settleModel(ImportedModel& imported) {
    hideNamedLevels(imported.model);
    checkModel(imported.model);
    nameThePoseable(imported.model);
    noticeHiddenObjects(imported);
    const std::size_t triangles = drawnTriangles(imported.model);
    if (triangles == 0)
        throw Error(std::ranges::count(imported.notices, kPointsAndLinesNotice) > 0 ? kOnlyPointsAndLines
                                                                                    : "it has no triangles");
    checkTriangleCount(triangles);
    return triangles;
}

void attachImportedRig(ImportedModel& imported, std::shared_ptr<const Model> model) {
    try {
        if (!imported.mesh.rigLinks.empty()) attachRig(imported.mesh, std::move(model), std::move(imported.deforms));
    } catch (const Error& error) {
        imported.mesh.rigLinks.clear();
        addNotice(imported, std::string("it is shown at rest, and cannot be posed: ") + error.what());
    }
}

} // namespace inkfrost
