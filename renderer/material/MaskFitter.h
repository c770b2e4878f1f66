#pragma once

#include <inkfrost/Renderer.h>

#include <utility>

#include "renderer/mask/Mask.h"

namespace inkfrost {

/// Brings meshes and masks together: it lays a mesh out, and carries over a mask that was painted on another layout.
/// Both are slow, so it keeps each result for as long as its sources last. A copy can work on another thread.
class MaskFitter {
public:
    struct LaidOut {
        std::shared_ptr<const Mesh> mesh;
        std::shared_ptr<const MaskLayout> layout;
    };
    /// Throws Error past the limits.
    LaidOut laidOut(const std::shared_ptr<const Mesh>& mesh);
    std::shared_ptr<const Mask> fitted(const std::shared_ptr<const Mask>& mask,
                                       const std::shared_ptr<const Mesh>& mesh);

    /// The same object with no groups in its materials, and with a mesh and masks that fit each other.
    SceneObject fitted(SceneObject object);
    /// Whether that would take no time.
    bool isReady(const SceneObject& object) const;
    bool isLaidOut(const std::shared_ptr<const Mesh>& mesh) const;

    /// What was carried over since the last call: for each mask, the share of its paint that found no place.
    std::vector<float> takeStrays() { return std::exchange(strays_, {}); }
    void collect();

private:
    struct CarriedEntry {
        std::weak_ptr<const Mask> source;
        std::shared_ptr<const Mask> mask;
    };
    struct MeshEntry {
        std::weak_ptr<const Mesh> source;
        /// Its mesh is null if the source was laid out already.
        LaidOut laidOut;
        std::map<const Mask*, CarriedEntry> carried;
    };
    MeshEntry& entry(const std::shared_ptr<const Mesh>& mesh);

    std::map<const Mesh*, MeshEntry> meshes_;
    std::vector<float> strays_;
};

/// Whether a mask that lies on the mesh's layout is set in it, or in its groups.
bool hasPaintedMasks(const Material& material);
/// What the user is told of one of `takeStrays`.
std::string strayPaintNotice(float share);

} // namespace inkfrost
