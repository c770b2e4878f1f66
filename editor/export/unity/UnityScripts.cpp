#include "editor/export/unity/UnityScripts.h"

#include "editor/export/Templates.h"
#include "editor/export/unity/UnityAssets.h"
#include "renderer/shadergen/Definitions.h"

namespace inkfrost {
namespace {

std::string namespaceOf(const std::string& stem) {
    return "Inkfrost.Export_" + unityGuid(stem).substr(0, 12);
}

} // namespace

std::string addUnityEditorScripts(ExportFiles& files, const std::string& stem) {
    for (const char* script : {"Assets.cs", "Blanket.cs", "DragOn.cs", "Inspector.cs", "MaskLayout.cs", "MeshCopy.cs",
                               "Meshes.cs", "MeshPreparer.cs", "MeshSubdivider.cs", "MeshSurvey.cs", "Surfaces.cs"})
        files[stem + "-editor/" + script] =
            exportTemplate(std::string("unity/editor/") + script, {{"NAMESPACE", namespaceOf(stem)}});
    return namespaceOf(stem);
}

void addUnityWeather(ExportFiles& files, UnityPipeline pipeline, const std::string& stem) {
    const std::string folder = stem + "-weather/";
    const Blanks blanks{{"NAMESPACE", namespaceOf(stem)},
                        {"SHADER", "Hidden/" + namespaceOf(stem)},
                        {"UNLIT", pipeline == UnityPipeline::Universal ? "SRPDefaultUnlit" : "Always"},
                        {"GLOBALS", exportTemplate("unity/weather/globals.hlsl")},
                        {"FLAKES", shaderFile("stage/flakes.glsl")},
                        {"PRINT", shaderFile("stage/print.glsl")}};
    for (const char* name : {"Weather.cs", "Tracks.cs", "Weather.shader"})
        files[folder + name] = exportTemplate(std::string("unity/weather/") + name, blanks);
    addUnityMeta(files, folder + "Weather.cs",
                 "MonoImporter:\n  externalObjects: {}\n  serializedVersion: 2\n  defaultReferences:" +
                     unityList({"shader: " + unityReference(folder + "Weather.shader")}, 2) + '\n');
}

} // namespace inkfrost
