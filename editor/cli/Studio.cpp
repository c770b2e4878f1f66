#include "editor/cli/Studio.h"

#include <set>
#include "editor/cli/CommandLine.h"
#include "renderer/material/Edits.h"
#include "renderer/material/Groups.h"

namespace inkfrost {

Studio::Studio() : renderer_([this](const std::filesystem::path& file) { return imageIfReadable(file); }) {}

std::shared_ptr<const Image> Studio::imageIfReadable(const std::filesystem::path& file) {
    if (images_.contains(file)) return images_[file];
    try {
        return image(file);
    } catch (const Error& error) {
        printWarning(error.what());
        return nullptr;
    }
}

std::shared_ptr<const Image> Studio::image(const std::filesystem::path& file) {
    std::shared_ptr<const Image>& kept = images_[file];
    if (!kept) kept = std::make_shared<const Image>(loadImage(file));
    return kept;
}

void Studio::readTextures(const Scene& scene) {
    std::set<const Material*> seen;
    for (const SceneObject& object : scene.objects)
        for (const auto& material : object.materials)
            if (seen.insert(material.get()).second)
                for (const std::filesystem::path& file : texturesOf(*withoutGroups(material))) image(file);
}

void Studio::printNotices() {
    for (const std::string& notice : renderer_.takeNotices()) printWarning(notice);
}

} // namespace inkfrost
