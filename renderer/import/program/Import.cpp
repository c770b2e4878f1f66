#include "renderer/import/program/Import.h"

#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <utility>

#include "renderer/import/Vrm.h"
#include "renderer/import/program/Completeness.h"
#include "renderer/import/program/Geometry.h"
#include "renderer/import/program/ModelFiles.h"
#include "renderer/import/program/ObjFaces.h"
#include "renderer/import/program/Slots.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/support/FileStart.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

/// The shares of the work that are done after parsing, and after gathering the triangles.
constexpr float kParsed = 0.6F, kGathered = 0.8F;

class ParseProgress : public Assimp::ProgressHandler {
public:
    explicit ParseProgress(Watchdog& watchdog) : watchdog_(watchdog) {}
    bool Update(float /*share*/) override { return true; }
    void UpdateFileRead(int step, int steps) override {
        if (steps > 0) watchdog_.setProgress(kParsed * std::min(1.F, static_cast<float>(step) / steps));
    }

private:
    Watchdog& watchdog_;
};

/// assimp leaves an FBX in its own axes and units, and only notes what they are.
glm::dmat4 fbxToWorld(const aiScene& scene) {
    if (scene.mMetaData == nullptr) return glm::identity<glm::dmat4>();
    glm::dmat4 rows(0);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        std::int32_t axis = row, sign = 1;
        scene.mMetaData->Get(name, axis);
        scene.mMetaData->Get(name + "Sign", sign);
        rows[row++][std::clamp(axis, 0, 2)] = sign < 0 ? -1 : 1;
    }
    rows[3][3] = 1;
    double centimetres = 1;
    if (float narrow = 0;
        !scene.mMetaData->Get("UnitScaleFactor", centimetres) && scene.mMetaData->Get("UnitScaleFactor", narrow))
        centimetres = narrow;
    const glm::dmat4 axes = glm::determinant(rows) == 0 ? glm::dmat4(1) : glm::transpose(rows);
    return glm::scale(axes, glm::dvec3((centimetres > 0 ? centimetres : 1) / 100));
}

/// Has assimp read `bytes` as a model of this kind that lies where `file` does. The importer owns the scene.
const aiScene& parse(Assimp::Importer& importer, const std::filesystem::path& file, const std::string& extension,
                     std::string bytes, ImportedModel& model, Watchdog& watchdog) {
    const std::string plainName = toUtf8(file.stem()) + extension;
    importer.SetIOHandler(new ModelFiles(file, plainName, std::move(bytes), model, watchdog));
    importer.SetProgressHandler(new ParseProgress(watchdog));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
#ifdef AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION, true);
#endif
    const aiScene* scene = importer.ReadFile(plainName, aiProcess_Triangulate);
    if (scene == nullptr)
        throw Error("it is damaged, cut off or not a " + extension + " model (" + importer.GetErrorString() + ")");
    return *scene;
}

/// The faces are read by our own code. assimp reads the `.mtl` files, through a model of one triangle to a material.
void gatherObj(const std::filesystem::path& file, ImportedModel& model, Watchdog& watchdog) {
    watchdog.allow(std::max<std::int64_t>(model.sources[0].size, 0));
    ObjFaces faces = readObjFaces(file, [&](float share) { watchdog.setProgress(kParsed * share); });
    if (faces.mayBeCutOff) model.notices.emplace_back("its last line has no line break, so the file may be cut off");
    const std::vector<MeshPart> runs = std::exchange(faces.mesh.parts, {});
    model.mesh = std::move(faces.mesh);

    std::string swatches = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    for (const std::string& library : faces.libraries) swatches += "mtllib " + library + '\n';
    for (const MeshPart& run : runs) swatches += (run.name.empty() ? "" : "usemtl " + run.name) + "\nf 1 2 3\n";
    Assimp::Importer importer;
    const aiScene& scene = parse(importer, file, ".obj", std::move(swatches), model, watchdog);
    const auto isThere = [](const FileStamp& stamp) { return stamp.size >= 0; };
    const bool hasMaterials = std::any_of(model.sources.begin() + 1, model.sources.end(), isThere);
    if (!hasMaterials && !faces.libraries.empty())
        model.notices.push_back("its material file " + inQuotes(faces.libraries[0]) + " was not found");
    Slots slots(scene, model, false, hasMaterials);
    for (const MeshPart& run : runs) slots.addNamed(run);
}

/// Fills the model's mesh and slots. assimp's copy, several times the size of ours, is freed on return.
void gather(const std::filesystem::path& file, ImportedModel& model, Watchdog& watchdog) {
    std::string extension = extensionOf(file);
    checkTriangleCount(declaredTriangles(readFileStart(file, 4 * kMegabyte), extension));
    std::string bytes = readModelFile(file);
    checkComplete(bytes, extension);
    glm::dmat4 root(1);
    if (extension == ".vrm") {
        const Vrm vrm(bytes);
        if (vrm.isLegacy()) root = glm::scale(root, {-1, 1, -1});
        bytes = vrm.toGlb();
        extension = ".glb";
    }
    Assimp::Importer importer;
    const aiScene& scene = parse(importer, file, extension, std::move(bytes), model, watchdog);
    const bool gltf = extension == ".gltf" || extension == ".glb";
    const Geometry geometry(scene, extension == ".fbx" ? fbxToWorld(scene) : root);
    constexpr std::size_t kBytesPerTriangle = 10;
    watchdog.allow(geometry.triangleCount() * kBytesPerTriangle);
    model.mesh.indices.reserve(geometry.triangleCount() * 3);
    Slots slots(scene, model, gltf, true);
    for (const auto& [material, placements] : geometry.placements()) {
        // An STL can hold only a normal for each face, whether or not its surface is meant to be smooth.
        const Geometry::Options options{slots.add(material), gltf, extension != ".stl"};
        for (const Placement& placement : placements) {
            geometry.appendTo(model.mesh, placement, options);
            watchdog.setProgress(
                glm::mix(kParsed, kGathered, model.mesh.indices.size() / 3.F / geometry.triangleCount()));
        }
        MeshPart& part = model.mesh.parts.back();
        part.indexCount = model.mesh.indices.size() - part.firstIndex;
    }
}

} // namespace

ImportedModel importModel(const std::filesystem::path& file, Watchdog& watchdog) {
    ImportedModel model;
    model.sources.push_back(stampOf(file));
    if (extensionOf(file) == ".obj")
        gatherObj(file, model, watchdog);
    else
        gather(file, model, watchdog);
    prepare(model.mesh);
    return model;
}

} // namespace inkfrost
