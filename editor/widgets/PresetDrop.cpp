#include "editor/widgets/PresetDrop.h"

#include <QMimeData>
#include <QUrl>

#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"

namespace inkfrost {

std::optional<Material> droppedPreset(const QMimeData& data, const std::shared_ptr<const Catalogue>& nodes) {
    const QList<QUrl> urls = data.urls();
    if (urls.size() != 1) return std::nullopt;
    const std::filesystem::path file = toPath(urls.front().toLocalFile());
    if (extensionOf(file) != ".json") return std::nullopt;
    try {
        return loadMaterial(file, nodes);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace inkfrost
