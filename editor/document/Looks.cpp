#include "editor/document/Looks.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSettings>
#include <algorithm>

#include "editor/document/Document.h"
#include "editor/io/Conversions.h"
#include "editor/io/MaskFiles.h"
#include "editor/io/ModelTextureStore.h"
#include "editor/io/Presets.h"
#include "editor/io/SaveFile.h"
#include "editor/io/UserFolders.h"
#include "renderer/material/Edits.h"
#include "renderer/material/Masks.h"
#include "renderer/material/Variants.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

constexpr std::string_view kBaseColorNode = "base_color";
constexpr glm::vec2 kNodeStep(260, 0);
constexpr const char* kLibraryFolderKey = "library/folder";

/// The input that a colour texture belongs in: a lighting node's free colour, or else a tint over the whole look.
InputId placeForTexture(Material& material) {
    for (const Node& node : material.nodes) {
        const NodeDefinition* definition = definitionOf(material, node);
        if (definition && definition->category == "Lighting" && definition->input("color") &&
            !linkInto(node, "color") && !parameterOf(material, node, "color"))
            return {node.id, "color"};
    }
    Node* output = outputNode(material) ? material.node(outputNode(material)->id) : nullptr;
    if (!output) return {};
    InputId result{output->id, "color"};
    if (!linkInto(*output, "color")) return result;

    const Link look = *linkInto(*output, "color");
    const glm::vec2 place = std::exchange(output->position, output->position + kNodeStep);
    const std::string mix = addNode(material, "mix", place);
    setInput(material, {mix, "mode"}, std::string("multiply"));
    setInput(material, {mix, "amount"}, 1.0F);
    connectPorts(material, look, {mix, "base"});
    connectPorts(material, {mix, "color"}, result);
    return {mix, "top"};
}

/// A place for a new node, left of all the others.
glm::vec2 leftOfGraph(const Material& material) {
    const auto first = std::ranges::min_element(material.nodes, {}, [](const Node& node) { return node.position.x; });
    return first == material.nodes.end() ? glm::vec2(0) : first->position - kNodeStep;
}

} // namespace

bool isShippedPreset(const std::filesystem::path& file) {
    const auto folder = realPath(presetFolder());
    const auto real = realPath(file);
    return std::ranges::mismatch(folder, real).in1 == folder.end();
}

std::map<std::filesystem::path, Material> loadShippedPresets(const std::shared_ptr<const Catalogue>& nodes) {
    std::map<std::filesystem::path, Material> presets;
    for (QDirIterator files(pathText(presetFolder()), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const std::filesystem::path file = toPath(files.next());
        try {
            presets.emplace(file, loadMaterial(file, nodes));
        } catch (const Error&) {
            // The Library gives the cause.
        }
    }
    return presets;
}

void applyLook(Document& document, const Material& preset) {
    document.edit(Document::tr("Apply %1").arg(toQString(preset.name)), [&](Material& material) {
        Material look = withTexturesOf(preset, material);
        look.catalogue = material.catalogue;
        if (!document.file().empty()) look.name = material.name;
        material = std::move(look);
    });
}

Material withTexturesOf(Material preset, const Material& old) {
    for (const char* name : {"albedo_map", "normal_map"}) {
        const Parameter* from = old.parameter(name);
        Parameter* to = preset.parameter(name);
        if (!from || !to || from->type != ValueType::Texture || to->type != ValueType::Texture) continue;
        const auto& file = std::get<std::string>(from->value);
        if (!file.empty() && !isShippedPreset(fromUtf8(file))) to->value = file;
    }
    if (isVariant(preset)) captureOverrides(preset);
    return preset;
}

std::filesystem::path albedoMapOf(const Material& material) {
    const Parameter* exposed = material.parameter("albedo_map");
    if (!exposed || exposed->type != ValueType::Texture) return {};
    return fromUtf8(std::get<std::string>(exposed->value));
}

void setAlbedoMap(Material& material, const std::filesystem::path& file) {
    if (Parameter* exposed = material.parameter("albedo_map"); exposed && exposed->type == ValueType::Texture) {
        exposed->value = toUtf8(file);
        return;
    }
    InputId map{{}, "map"};
    if (const auto base = std::ranges::find(material.nodes, kBaseColorNode, &Node::type);
        base != material.nodes.end()) {
        map.node = base->id;
    } else {
        const InputId target = placeForTexture(material);
        map.node = addNode(material, kBaseColorNode, leftOfGraph(material));
        connectPorts(material, {map.node, "color"}, target);
    }
    if (!parameterOf(material, *material.node(map.node), map.port)) exposeInput(material, map, "albedo_map");
    setInput(material, map, toUtf8(file));
}

Material variantOfFile(const std::filesystem::path& file, std::shared_ptr<const Material> base) {
    // The presets lie elsewhere on another computer, so one is named as commands take it.
    const std::filesystem::path reference =
        isShippedPreset(file) ? file.lexically_relative(presetFolder()).replace_extension() : file;
    Material variant = variantOf(QDir::fromNativeSeparators(pathText(reference)).toStdString(), std::move(base));
    variant.name = Document::tr("%1 Variant").arg(toQString(variant.name)).toStdString();
    return variant;
}

QString libraryFolder() {
    const QString usual = pathText(userFolder(QStandardPaths::AppDataLocation) / "materials");
    return QSettings().value(kLibraryFolderKey, usual).toString();
}

void setLibraryFolder(const QString& folder) {
    QSettings().setValue(kLibraryFolderKey, folder);
}

std::string fileStemFor(const QString& name) {
    static const QRegularExpression separators(R"([^\p{L}\p{M}\p{N}_]+)");
    const QString stem = name.toLower().left(60).split(separators, Qt::SkipEmptyParts).join('-');
    return stem.isEmpty() ? "material" : stem.toStdString();
}

void saveWithItsFiles(Material& material, const std::filesystem::path& file) {
    QDir().mkpath(pathText(folderOf(file)));
    bringStoredTextures(material, file);
    saveMasksBeside(material, file);
    saveFile(file, toJson(material, folderOf(file)));
}

} // namespace inkfrost
