#pragma once

#include <inkfrost/Mesh.h>

#include "renderer/shadergen/Program.h"

// What a material gives its program on a given frame.
namespace inkfrost {

struct UniformValue {
    /// A number within its limits; a vector or UV; a colour in the material's colour space; 0 or 1; an option's index.
    glm::vec3 numbers{0};
    /// A texture's path, empty if none is set, or a ramp's name.
    std::string text;
};
/// One for each of the program's uniforms.
std::vector<UniformValue> uniformValues(const Program& program, const Material& material);
glm::vec3 inColorSpace(Color color, ColorSpace space);

enum class OutlineUnits { Pixels, Metres, Object };

/// The inputs of the Output and Outline nodes that the host reads itself.
struct DrawSettings {
    AlphaMode alphaMode = AlphaMode::Opaque;
    bool twoSided = false;
    /// Draw `subdivided(mesh, mesh.radius * kSubdividedEdge)` in the mesh's place.
    bool subdivide = false;
    bool tessellate = false;
    /// False under Face Shadow: it takes cast shadows only from surfaces that have this set.
    bool selfShadows = true;
    /// The strongest light is to be its main one.
    bool strongestLight = false;
    /// Of a blended material: only the object's nearest surface is drawn.
    bool nearestOnly = false;
    /// The height of the picture whose pixels it counts in; 0 for the real one.
    float pixelHeight = 0;
    float edgeLength = 5, phong = 0;
    OutlineUnits outlineUnits = OutlineUnits::Pixels;
    bool creases = false;
    float creaseAngle = 0, creaseWidth = 0;
    /// Toward where the snow comes from; of unit length.
    glm::vec3 snowfall{0, 1, 0};
};
inline constexpr float kSubdividedEdge = 0.06F;
DrawSettings drawSettings(const Program& program, const Material& material);

} // namespace inkfrost
