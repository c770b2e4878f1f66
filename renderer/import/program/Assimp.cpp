#include "renderer/import/program/Assimp.h"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "renderer/import/program/AssimpScene.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

class ParseProgress : public Assimp::ProgressHandler {
public:
    explicit ParseProgress(const std::function<void(float)>& progress) : progress_(progress) {}
    bool Update(float /*share*/) override { return true; }
    void UpdateFileRead(int step, int steps) override {
        if (steps > 0) progress_(std::min(1.F, static_cast<float>(step) / steps));
    }

private:
    const std::function<void(float)>& progress_;
};

/// What assimp sees of the disk.
class CompanionSystem : public Assimp::IOSystem {
public:
    explicit CompanionSystem(Companions files) : files_(std::move(files)) {}

    bool Exists(const char* name) const override { return files_(name) != nullptr; }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const std::string* bytes = files_(name);
        if (bytes == nullptr) return nullptr;
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    Companions files_;
};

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

/// What is left to do for the formats that assimp does not bring to Y up and metres itself.
glm::dmat4 sceneToWorld(const aiScene& scene, const std::string& extension) {
    constexpr double kMillimetre = 0.001, kPmxUnit = 0.08;
    const glm::dmat4 fromZUp(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1);
    if (extension == ".fbx") return fbxToWorld(scene);
    if (extension == ".3mf") return glm::scale(fromZUp, glm::dvec3(kMillimetre));
    return glm::scale(glm::dmat4(1), glm::dvec3(extension == ".pmx" ? kPmxUnit : 1));
}

SceneOrigin originOf(const std::string& extension, std::string_view bytes) {
    constexpr std::size_t kColladaHeaderSize = 4096;
    SceneOrigin origin{extension};
    if (extension == ".fbx") origin.fbx = readFbxFacts(bytes);
    origin.linearColors = origin.isGltf() || origin.fbx.byBlender ||
                          bytes.substr(0, kColladaHeaderSize).find("<authoring_tool>Blender") != std::string_view::npos;
    return origin;
}

} // namespace

void readWithAssimp(const std::filesystem::path& file, const std::string& bytes, const Companions& companions,
                    const std::function<void(float)>& progress, ImportedModel& model) {
    const SceneOrigin origin = originOf(extensionOf(file), bytes);
    const std::string plainName = toUtf8(file.stem()) + origin.extension;
    Assimp::Importer importer;
    importer.SetIOHandler(
        new CompanionSystem([&](const std::string& name) { return name == plainName ? &bytes : companions(name); }));
    importer.SetProgressHandler(new ParseProgress(progress));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    // With no later steps: its triangulation turns over parts of concave polygons.
    const aiScene* scene = importer.ReadFile(plainName, 0);
    if (scene == nullptr)
        throw Error("it is cut off, or is a kind of " + origin.extension + " file that Inkfrost cannot read (" +
                    importer.GetErrorString() + "). If it opens elsewhere, export it from there as GLB");
    convertScene(*scene, origin, model);
    model.model.toWorld = sceneToWorld(*scene, origin.extension);
    if (!origin.fbx.skinningMode.empty())
        addNotice(model, "its skinning mode " + inQuotes(origin.fbx.skinningMode) +
                             " is drawn as linear skinning, as games draw it. Apply the pose before you export to keep "
                             "its exact shape");
}

} // namespace inkfrost
