#include "editor/document/Workspace.h"

#include <algorithm>

#include "renderer/material/Edits.h"
#include "renderer/material/Groups.h"

namespace inkfrost {
namespace {

std::set<std::filesystem::path> imagesInUse(const Tabs& tabs, const Mesh& mesh) {
    std::set<std::filesystem::path> used;
    for (const MeshPart& part : mesh.parts)
        used.insert(
            {part.baseTexture.file, part.normalTexture.file, part.emissionTexture.file, part.opacityTexture.file});
    for (const Document* tab : tabs.all())
        for (const auto& material : {tab->snapshot(), tab->lastGood()})
            std::ranges::copy(texturesOf(*(material == tab->lastGood() ? withoutGroups(material) : material)),
                              std::inserter(used, used.end()));
    return used;
}

} // namespace

Workspace::Workspace(Material material, Mesh figure) : tabs(history, std::move(material)), model(std::move(figure)) {
    QObject::connect(&images, &ImageCache::changed, &scene, &LiveScene::changed);
    QObject::connect(&tabs, &Tabs::refused, &messages, &Messages::notice);
    const auto freeImages = [this] { images.keepOnly(imagesInUse(tabs, *model.mesh())); };
    QObject::connect(&tabs, &Tabs::closed, &images, freeImages);
    QObject::connect(&model, &ShownModel::changed, &images, freeImages);
}

} // namespace inkfrost
