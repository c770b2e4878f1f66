#pragma once

#include <inkfrost/Renderer.h>

#include <span>

// Runs a material's graph on any points of a surface, under lights and views of the caller's choosing, and reads the
// numbers back. Exports that cannot carry the graph fit and bake from these.
namespace inkfrost {

/// Points of a surface, and where on a picture each is to be measured.
struct MeterSheet {
    /// In the object's space. With no indices, each vertex is measured alone.
    Mesh surface;
    glm::ivec2 size{1};
    /// For each vertex: from 0 to 1, from the picture's bottom left.
    std::vector<glm::vec2> places;
    /// Pairs of vertices whose line is measured too, so that a triangle thinner than a pixel leaves a mark.
    std::vector<std::uint32_t> lines;
    /// For each vertex: the tangent space in which normals are given. If empty, they are in the object's space.
    std::vector<glm::vec3> frameNormals;
    std::vector<glm::vec4> frameTangents;
};

/// One run of the graph, under one white light that casts no shadow. Each node has that light at the same angle to
/// its own normal, and is seen from near that normal, where rims and highlights show least.
struct MeterCondition {
    float weight = 1;
    /// N·L. If it has none, it is what the stage's first light makes it, and colours are not cut off at white.
    std::optional<float> facing = 0.7F;
    /// Whether the light and the ambient light are on.
    bool lit = true;
    /// What screen-space patterns read, all over the sheet.
    glm::vec2 pixel{0};
    /// Nodes that see the stage's own camera and first light instead. Only those that read the view can.
    enum class Watched { None, One, All } watched = Watched::None;
    std::string node;
};

class GraphMeter {
public:
    /// Top row first. Where nothing was measured, `w` is negative.
    using Readings = std::vector<glm::vec4>;
    static constexpr std::size_t kMaxConditions = 80;

    /// The scene has one object, which shelters itself from snow. A GL context must be current for all its life.
    /// Every function throws Error.
    GraphMeter(Scene scene, Renderer::ImageSource images);
    ~GraphMeter();
    GraphMeter(const GraphMeter&) = delete;
    GraphMeter& operator=(const GraphMeter&) = delete;

    /// A linear grey as bright as the stage's ambient light.
    float ambient() const;

    // Each measures the material of one part of the object, with that part's own colour and textures.

    /// The weighted sum of the linear colours, and the mean alpha.
    Readings colors(std::size_t part, const MeterSheet& sheet, std::span<const MeterCondition> conditions);
    /// The normal that lighting nodes are given, each counting as much as it shows; and the alpha cut-off.
    Readings normals(std::size_t part, const MeterSheet& sheet);
    /// The offset, in the object's space.
    Readings offsets(std::size_t part, const MeterSheet& sheet);
    /// The outline's linear colour, and its width. The material must have one.
    Readings outlines(std::size_t part, const MeterSheet& sheet, const MeterCondition& condition);

private:
    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

} // namespace inkfrost
