#include "editor/export/bundle/Bundle.h"

#include <algorithm>

#include "editor/export/CompiledMaterial.h"
#include "editor/export/Glb.h"
#include "editor/export/GlbChunks.h"
#include "editor/export/SafeNames.h"
#include "renderer/mask/Mask.h"
#include "renderer/material/Masks.h"
#include "renderer/material/Variants.h"
#include "renderer/scene/ImageCodec.h"
#include "renderer/support/FileStart.h"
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

    /// With all that it links to.
    void addFile(Material material, const std::string& path) {
        material.inheritance = {};
        for (const std::filesystem::path& file : texturesOf(material))
            relinkTexture(material, file, root_ / fromUtf8(copyOf(file)));
        for (const MaskInput& input : maskInputs(material)) {
            if (!input.mask) continue;
            std::string& copy = linked_[input.mask.get()];
            if (copy.empty())
                result_.files[copy = "masks/" + stems_.fileStem(material.name + ' ' + input.name, "mask") + ".png"] =
                    encodeMask(*input.mask);
            setInput(material, input.input, toUtf8(root_ / fromUtf8(copy)));
        }
        for (Node& node : material.nodes) {
            if (!node.source.group) continue;
            std::string& copy = linked_[node.source.group.get()];
            if (copy.empty())
                addFile(*node.source.group,
                        copy = "groups/" + stems_.fileStem(node.source.group->name, "group") + ".json");
            node.source.text = toUtf8(root_ / fromUtf8(copy));
        }
        result_.files[path] = toJson(material, (root_ / fromUtf8(path)).parent_path());
    }

    /// A GLB or VRM that needs no other file is the model already, with all that we do not read.
    static std::optional<std::string> selfContainedGlb(const std::filesystem::path& file) {
        if (!readFileStart(file, 4).starts_with("glTF")) return std::nullopt;
        try {
            std::string bytes = readFile(file, 2048 * kMegabyte);
            const Json json = GlbChunks(bytes).json;
            for (const char* list : {"buffers", "images"})
                for (const Json& entry : json.value(list, Json::array()))
                    if (entry.contains("uri")) return std::nullopt;
            return bytes;
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    void addMaterial(const CompiledMaterial& compiled, const std::string& path) {
        addFile(*compiled.stored, path);
        if (isVariant(*compiled.stored))
            result_.report.push_back(sceneLine(Fidelity::Baked, ExportText::tr("Variant %1", compiled.stem),
                                               ExportText::tr("It is saved whole, and no longer follows its base.")));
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
            std::optional<std::string> own = selfContainedGlb(fromUtf8(stage.model.source));
            result_.files["model.glb"] = own ? std::move(*own) : plainGlb(mesh);
            stage.model.source = toUtf8(root_ / "model.glb");
        }
        stage.model.materials.clear();
        stage.model.sharedMaterial.clear();
        for (std::size_t part = 0; part < mesh.parts.size(); ++part)
            stage.model.materials[mesh.parts[part].name] = root_ / fromUtf8(materialPath(compiled_.ofPart()[part]));
        result_.files["stage.json"] = toJson(stage, root_);
    }

    const ExportRequest& request_;
    const CompiledRequest compiled_;
    /// Files hold only relative paths, so any folder can stand in for the real one.
    const std::filesystem::path root_ = std::filesystem::absolute("/inkfrost-bundle");
    std::map<std::filesystem::path, std::string> copies_;
    /// Of masks and groups.
    std::map<const void*, std::string> linked_;
    UniqueNames stems_;
    ExportResult result_;
};

} // namespace

ExportTarget bundleTarget() {
    return {.name = "bundle",
            .label = ExportText::tr("Inkfrost bundle"),
            .summary = ExportText::tr(
                "The material with its textures, masks and groups in one folder that can be moved, for another "
                "artist or for the Inkfrost library."),
            .proof = ExportText::tr("Drawn by Inkfrost from a moved folder, with the same pixels."),
            .runInEngine = true,
            .make = [](const ExportRequest& request) { return Bundler(request).run(); },
            .keepsSurfaces = true,
            .keepsRig = true,
            .sharesFolder = false,
            .takesMaterialsAsStored = true,
            .oneLightBands = std::nullopt,
            .nearestOnly = std::nullopt,
            .unmatched = std::set<std::string>()};
}

} // namespace inkfrost
