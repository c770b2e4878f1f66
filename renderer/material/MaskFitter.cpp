#include "renderer/material/MaskFitter.h"

#include <algorithm>

#include "renderer/mask/CarryOver.h"
#include "renderer/mask/Layout.h"
#include "renderer/material/Groups.h"
#include "renderer/material/Masks.h"

namespace inkfrost {
namespace {

std::vector<std::shared_ptr<const Mask>> paintedMasksOf(const Material& material) {
    std::vector<std::shared_ptr<const Mask>> masks;
    if (!material.masks.empty())
        for (const MaskInput& input : maskInputs(material))
            if (input.mask && !input.isFaceMap) masks.push_back(input.mask);
    for (const Node& node : material.nodes)
        if (node.source.group) std::ranges::copy(paintedMasksOf(*node.source.group), std::back_inserter(masks));
    return masks;
}

} // namespace

bool hasPaintedMasks(const Material& material) {
    return !paintedMasksOf(material).empty();
}

std::string strayPaintNotice(float share) {
    if (share >= 1) return "a mask was painted on another model, and is blank on this one";
    const std::string carried = "a mask was painted on another version of this model, and is carried over";
    return share == 0 ? carried
                      : carried + ", but for " + std::to_string(static_cast<int>(std::ceil(share * 100))) +
                            "% of its paint that has no place here";
}

MaskFitter::MeshEntry& MaskFitter::entry(const std::shared_ptr<const Mesh>& mesh) {
    MeshEntry& found = meshes_[mesh.get()];
    if (!found.source.expired()) return found;
    const auto made = mesh->maskUvs.empty() ? std::make_shared<const Mesh>(laidOutForMasks(*mesh)) : nullptr;
    return found = {mesh, {made, std::make_shared<const MaskLayout>(made ? *made : *mesh)}};
}

MaskFitter::LaidOut MaskFitter::laidOut(const std::shared_ptr<const Mesh>& mesh) {
    const LaidOut& kept = entry(mesh).laidOut;
    return {kept.mesh ? kept.mesh : mesh, kept.layout};
}

std::shared_ptr<const Mask> MaskFitter::fitted(const std::shared_ptr<const Mask>& mask,
                                               const std::shared_ptr<const Mesh>& mesh) {
    if (!mask->layout) return mask;
    MeshEntry& target = entry(mesh);
    if (sameLayout(mask->layout.get(), target.laidOut.layout.get())) return mask;
    CarriedEntry& found = target.carried[mask.get()];
    if (found.source.expired()) {
        CarriedMask carried = carriedOver(*mask, target.laidOut.layout);
        strays_.push_back(carried.stray);
        found = {mask, std::make_shared<const Mask>(std::move(carried.mask))};
    }
    return found.mask;
}

SceneObject MaskFitter::fitted(SceneObject object) {
    const std::shared_ptr<const Mesh> source = object.mesh;
    std::map<const Material*, std::shared_ptr<const Material>> done;
    for (std::shared_ptr<const Material>& material : object.materials) {
        if (!material) continue;
        std::shared_ptr<const Material>& result = done[material.get()];
        if (!result) {
            result = withoutGroups(material);
            if (hasPaintedMasks(*result)) {
                object.mesh = laidOut(source).mesh;
                Material copy = *result;
                for (auto& [path, mask] : copy.masks) mask = fitted(mask, source);
                result = std::make_shared<const Material>(std::move(copy));
            }
        }
        material = result;
    }
    return object;
}

bool MaskFitter::isLaidOut(const std::shared_ptr<const Mesh>& mesh) const {
    const auto found = meshes_.find(mesh.get());
    return found != meshes_.end() && !found->second.source.expired();
}

bool MaskFitter::isReady(const SceneObject& object) const {
    const auto fits = [&](const std::shared_ptr<const Mask>& mask) {
        if (!isLaidOut(object.mesh)) return false;
        const MeshEntry& target = meshes_.at(object.mesh.get());
        const auto found = target.carried.find(mask.get());
        return !mask->layout || sameLayout(mask->layout.get(), target.laidOut.layout.get()) ||
               (found != target.carried.end() && !found->second.source.expired());
    };
    return std::ranges::all_of(
        object.materials, [&](const auto& material) { return std::ranges::all_of(paintedMasksOf(*material), fits); });
}

void MaskFitter::collect() {
    const auto isGone = [](const auto& each) { return each.second.source.expired(); };
    std::erase_if(meshes_, isGone);
    for (auto& [mesh, kept] : meshes_) std::erase_if(kept.carried, isGone);
}

} // namespace inkfrost
