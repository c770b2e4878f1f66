#pragma once

#include "editor/export/gltf/PartMeter.h"

namespace inkfrost {

/// The light that rims and highlights add to the surface, as the stage's camera and first light show it.
struct Matcap {
    /// Empty if they add none.
    Image image;
    /// How much of it goes out with the lights.
    float lighting = 1;
    /// A matcap can only add. Where the view darkens much of the surface, as a metal's reflection does, the lit and
    /// shade colours are dimmed by this and the matcap gives the rest back.
    float dimming = 1;
    /// It is to be multiplied by the lit texture.
    bool tinted = false;
    /// The nodes that add to it.
    std::set<std::string> nodes;
};

/// `litTexture` is the conditions that give the part's lit texture; empty if it has one colour all over.
/// `areaShare` is the part's share of the model.
Matcap fitMatcap(const PartMeter& part, const Mesh& mesh, const Scene& scene,
                 std::span<const MeterCondition> litTexture, float areaShare);
/// The nodes whose results change as the camera moves round the surface.
std::set<std::string> viewReaders(const CompiledMaterial& compiled);

} // namespace inkfrost
