#include "editor/export/unity/UnityMaterial.h"

#include "editor/export/unity/UnityAssets.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

/// Returns the path of the picture that is imported as the property needs it.
std::string importedPicture(ExportFiles& files, const EngineProperty& property) {
    std::string path = property.file;
    if (path.empty()) return path;
    const bool isRamp = property.type == ValueType::Ramp;
    const std::string importer = unityYaml("texture", {{"MIPMAPS", isRamp ? "0" : "1"},
                                                       {"SRGB", property.holdsColor ? "1" : "0"},
                                                       {"FILTER", isRamp ? "0" : "2"},
                                                       {"WRAP", isRamp ? "1" : "0"}});
    // A file has one set of settings, so a picture that is both colour and data needs a copy.
    if (const auto meta = files.find(path + ".meta"); meta != files.end() && !meta->second.ends_with(importer)) {
        path.insert(path.rfind('.'), property.holdsColor ? ".color" : ".data");
        files[path] = files.at(property.file);
    }
    addUnityMeta(files, path, importer);
    return path;
}

} // namespace

void addUnityMaterial(ExportFiles& files, const std::string& path, const std::string& shaderPath,
                      const std::vector<EngineProperty>& properties, int queue) {
    std::vector<std::string> textures, floats, colors, keywords;
    for (const EngineProperty& property : properties) {
        if (property.alias == "host_model_cut_out" && property.numbers.x > 0) keywords.emplace_back("_MODEL_CUTOUT");
        switch (property.type) {
            case ValueType::Texture:
            case ValueType::Ramp:
                textures.push_back(property.name +
                                   ":\n        m_Texture: " + unityReference(importedPicture(files, property)) +
                                   "\n        m_Scale: {x: 1, y: 1}\n        m_Offset: {x: 0, y: 0}");
                break;
            case ValueType::Color:
            case ValueType::Vector:
            case ValueType::Uv:
                colors.push_back(property.name + ": " + unityNumbers("rgba", property.numbers));
                break;
            default:
                floats.push_back(property.name + ": " + floatLiteral(property.numbers.x));
        }
    }
    // Unity wants the object to have its file's name.
    files[path] = unityYaml("material", {{"NAME", stringLiteral(toUtf8(fromUtf8(path).stem()))},
                                         {"SHADER", unityReference(shaderPath)},
                                         {"KEYWORDS", unityList(keywords, 2)},
                                         {"QUEUE", std::to_string(queue)},
                                         {"TEXTURES", unityList(textures, 4)},
                                         {"FLOATS", unityList(floats, 4)},
                                         {"COLORS", unityList(colors, 4)}});
}

std::string unityShaderImporter(const std::vector<EngineProperty>& properties) {
    std::vector<std::string> ramps;
    for (const EngineProperty& property : properties)
        if (property.type == ValueType::Ramp) ramps.push_back(property.name + ": " + unityReference(property.file));
    return "ShaderImporter:\n  externalObjects: {}\n  defaultTextures:" + unityList(ramps, 2) +
           "\n  nonModifiableTextures: []\n";
}

} // namespace inkfrost
