#include "renderer/import/program/Import.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <set>

#include "renderer/import/Bytes.h"
#include "renderer/import/FileSearch.h"
#include "renderer/import/Settling.h"
#include "renderer/import/Slots.h"
#include "renderer/import/gltf/Gltf.h"
#include "renderer/import/program/Assimp.h"
#include "renderer/import/program/Completeness.h"
#include "renderer/import/program/Mtl.h"
#include "renderer/import/program/Ply.h"
#include "renderer/import/program/Stl.h"
#include "renderer/scene/Flatten.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/support/FileStart.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

/// The shares of the work that are done after parsing, and after gathering the triangles.
constexpr float kParsed = 0.6F, kGathered = 0.8F;

class ModelImport {
public:
    ModelImport(const std::filesystem::path& file, Watchdog& watchdog)
        : file_(file), extension_(extensionOf(file)), watchdog_(watchdog), search_(file) {}

    ImportedModel run() && {
        sources_.push_back(stampOf(file_));
        watchdog_.allow(std::max<std::int64_t>(sources_[0].size, 0));
        const std::string start = readFileStart(file_, 4 * kMegabyte);
        if (start.starts_with("version https://git-lfs"))
            throw Error("it is only a Git LFS pointer to the model. Fetch the model with: git lfs pull");
        if (extension_ == ".obj") {
            addObjMaterials(readObjFaces(openObj(file_), progress_), companions_, toUtf8(file_.stem()) + ".mtl",
                            imported_);
        } else {
            if (std::ssize(start) < sources_[0].size || !start.starts_with("glTF"))
                checkTriangleCount(declaredTriangles(start, extension_));
            readScene();
        }
        watchdog_.setProgress(kGathered);
        prepare(imported_.mesh);
        if (const glm::dvec3 origin = imported_.model.origin; origin != glm::dvec3(0))
            addNotice(imported_, "it lies too far from the origin to draw precisely, so it is drawn with the point (" +
                                     std::to_string(std::llround(origin.x)) + ", " +
                                     std::to_string(std::llround(origin.y)) + ", " +
                                     std::to_string(std::llround(origin.z)) + ") moved there");
        imported_.sources = std::move(sources_);
        return std::move(imported_);
    }

private:
    const std::string* companion(const std::string& name) {
        const auto [entry, added] = contents_.try_emplace(name);
        if (added) {
            const auto found = search_.find(name);
            sources_.push_back(stampOf(found.value_or(resolvePath(name, folderOf(file_)))));
            if (found) watchdog_.allow(entry->second.emplace(readModelFile(*found, false)).size());
        }
        return entry->second ? &*entry->second : nullptr;
    }

    void readScene() {
        std::string bytes = readModelFile(file_);
        checkComplete(bytes, extension_);
        const bool gltf = extension_ == ".gltf" || extension_ == ".glb" || extension_ == ".vrm";
        imported_.prefersOwnLooks = extension_ == ".vrm";
        const bool byAssimp = !gltf || !readGltf(bytes, companions_, imported_);
        if (byAssimp) readWithAssimp(file_, bytes, companions_, progress_, imported_);
        const bool bareMesh = extension_ == ".ply" || extension_ == ".stl";
        if (!bareMesh) std::string().swap(bytes);
        contents_.clear();
        watchdog_.setProgress(kParsed);
        flatten();

        const glm::dvec3 origin = farOrigin(imported_.mesh.positions);
        if (origin != glm::dvec3(0)) {
            // assimp reads every number as a float, so it must be given small ones.
            if (bareMesh) {
                imported_ = {};
                readWithAssimp(file_, extension_ == ".ply" ? movedPly(bytes, origin) : movedStl(bytes, origin),
                               companions_, progress_, imported_);
                imported_.model.toWorld[3] = {origin, 1};
            } else if (byAssimp) {
                addNotice(imported_, "map coordinates in a " + extension_ +
                                         " file are read to seven digits, which may shift its points. For exact ones, "
                                         "export it as OBJ, PLY or GLB");
            }
            imported_.model.origin = origin;
            flatten();
        }
        if (!bareMesh) return;
        imported_.model = {.slots = std::move(imported_.model.slots), .origin = origin};
        imported_.mesh.rigLinks.clear();
    }

    void flatten() {
        constexpr std::size_t kBytesPerTriangle = 10;
        watchdog_.allow(settleModel(imported_) * kBytesPerTriangle);
        imported_.mesh = flattened(imported_.model, imported_.deforms);
    }

    std::filesystem::path file_;
    std::string extension_;
    Watchdog& watchdog_;
    FileSearch search_;
    std::map<std::string, std::optional<std::string>> contents_;
    std::vector<FileStamp> sources_;
    const Companions companions_ = [this](const std::string& name) { return companion(name); };
    const std::function<void(float)> progress_ = [this](float share) { watchdog_.setProgress(kParsed * share); };
    ImportedModel imported_;
};

} // namespace

ImportedModel importModel(const std::filesystem::path& file, Watchdog& watchdog) {
    return ModelImport(file, watchdog).run();
}

} // namespace inkfrost
