#include "editor/export/bundle/Bundle.h"

#include <algorithm>

#include "editor/export/CompiledMaterial.h"
#include "editor/export/Glb.h"
#include "editor/export/SafeNames.h"
#include "renderer/scene/ImageCodec.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

class Bundler {
public:
    explicit Bundler(const ExportRequest& request) : request_(request), compiled_(compileRequest(request)) {}

    ExportResult run() {
        for (std::size_t i = 0; i < compiled_.materials.size(); ++i) {
            request_.advance(static_cast<float>(i) / compiled_.materials.size());
            addMaterial(compiled_.materials[i], materialPath(i));
        }
        if (request_.sample) addStage(*request_.sample);
        return std::move(result_);
    }

private:
    std::string materialPath(std::size_t index) const {
        return index == 0 ? "material.json" : "slots/" + compiled_.materials[index].stem + ".json";
    }

    // Unlike an engine's export it keeps the artist's own files, byte for byte.
    std::string copyOf(const std::filesystem::path& file) {
        std::string& path = copies_[file];
        if (!path.empty()) return path;
        const bool known = std::ranges::count(imageExtensions(), extensionOf(file)) > 0;
        path = "textures/" + stems_.fileStem(toUtf8(file.stem()), "texture") + (known ? extensionOf(file) : "");
        result_.files[path] = readFile(file, 2048 * kMegabyte);
        return path;
    }

    void addMaterial(const CompiledMaterial& compiled, const std::string& path) {
        Material material = *compiled.material;
        for (const std::filesystem::path& file : texturesOf(*compiled.material))
            relinkTexture(material, file, root_ / fromUtf8(copyOf(file)));
        result_.files[path] = toJson(material, (root_ / fromUtf8(path)).parent_path());
        for (const Node* node : compiled.usedNodes()) {
            const bool builtIn = builtInNodes()->find(node->type) != nullptr;
            result_.report.push_back(compiled.line(
                builtIn ? Fidelity::Exact : Fidelity::Dropped, node->id, compiled.labelOf(node->id),
                builtIn ? ExportText::tr("Saved as it is.")
                        : ExportText::tr("The node is saved, but its definition is your own and is not copied. "
                                         "Open the bundle with --nodes.")));
        }
    }

    void addStage(const Scene& sample) {
        const Mesh& mesh = *sample.objects.at(0).mesh;
        Stage stage = sample.stage;
        if (std::ranges::count(builtInMeshNames(), stage.model.source) == 0) {
            result_.files["model.glb"] = plainGlb(mesh);
            stage.model.source = toUtf8(root_ / "model.glb");
        }
        stage.model.materials.clear();
        stage.model.sharedMaterial.clear();
        for (std::size_t part = 0; part < mesh.parts.size(); ++part)
            stage.model.materials[mesh.parts[part].name] = root_ / fromUtf8(materialPath(compiled_.ofPart[part]));
        result_.files["stage.json"] = toJson(stage, root_);
    }

    const ExportRequest& request_;
    const CompiledRequest compiled_;
    /// Files hold only relative paths, so any folder can stand in for the real one.
    const std::filesystem::path root_ = std::filesystem::absolute("/inkfrost-bundle");
    std::map<std::filesystem::path, std::string> copies_;
    UniqueNames stems_;
    ExportResult result_;
};

} // namespace

ExportTarget bundleTarget() {
    return {.name = "bundle",
            .label = ExportText::tr("Inkfrost bundle"),
            .summary = ExportText::tr("The material and its textures in one folder that can be moved, for another "
                                      "artist or for the Inkfrost library."),
            .proof = ExportText::tr("Drawn by Inkfrost from a moved folder, with the same pixels."),
            .runInEngine = true,
            .make = [](const ExportRequest& request) { return Bundler(request).run(); },
            .keepsSurfaces = true,
            .unmatched = std::set<std::string>()};
}

} // namespace inkfrost
