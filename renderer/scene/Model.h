#pragma once

#include <inkfrost/Mesh.h>

#include <glm/ext/quaternion_double.hpp>
#include <glm/mat4x4.hpp>

namespace inkfrost {

/// All that a model's file says, whatever its format. Its parts refer to each other by index; -1 is none.
struct Model {
    struct Transform {
        glm::dvec3 translation{0};
        glm::dquat rotation{1, 0, 0, 0};
        glm::dvec3 scale{1};
        glm::dmat4 matrix() const;
    };

    struct Node {
        /// It need not be unique.
        std::string name;
        /// A parent comes before its children.
        std::int32_t parent = -1;
        /// At rest, in its parent's space. A clip's tracks replace its parts.
        Transform transform;
        /// Stands for `transform` at rest where the file gives a matrix, which may shear.
        std::optional<glm::dmat4> matrix;
        std::int32_t object = -1, skin = -1;
        /// Of its object's morphs, at rest. Those past the end are 0.
        std::vector<float> weights;
        /// If there are any, its object is drawn at each of these places in the node's space.
        std::vector<Transform> instances;
        /// Its own object is not drawn: the file hides it, or it is a coarser level of detail.
        bool hidden = false;
    };

    struct Influence {
        /// An index into the skin's joints.
        std::uint32_t joint = 0;
        float weight = 0;
    };

    /// What a morph at full weight adds to one vertex.
    struct Shift {
        std::uint32_t vertex = 0;
        glm::vec3 position{0}, normal{0};
    };

    /// A run of triangles in one slot.
    struct Primitive {
        /// Only its vertex arrays and indices count. A normal or tangent that is zero is yet to be made.
        std::shared_ptr<const Mesh> geometry;
        std::uint32_t firstIndex = 0, indexCount = 0, slot = 0;
        /// Each triangle is lit as flat, however it is posed.
        bool faceted = false;
        /// The same number for each vertex. Their weights need not add up to 1; a vertex with none follows its node.
        std::vector<Influence> influences;
        /// For each of the object's morphs, the vertices that it moves.
        std::vector<std::vector<Shift>> morphs;
    };

    /// What glTF calls a mesh. Many nodes may place one.
    struct Object {
        std::vector<Primitive> primitives;
        std::vector<std::string> morphNames;
    };

    struct Joint {
        std::uint32_t node = 0;
        glm::mat4 inverseBind{1};
    };
    using Skin = std::vector<Joint>;

    struct Track {
        enum class Property : std::uint8_t { Translation, Rotation, Scale, Weights };
        enum class Interpolation : std::uint8_t { Step, Linear, CubicSpline };
        std::uint32_t node = 0;
        Property property = Property::Translation;
        Interpolation interpolation = Interpolation::Linear;
        /// In seconds.
        std::vector<float> times;
        /// For each time: x, y, z, and w of a rotation; or a weight for each morph. A cubic spline has three such
        /// for each time: the tangent coming in, the value, and the tangent going out.
        std::vector<float> values;
        /// How many numbers make one value.
        std::size_t width() const {
            return values.size() / times.size() / (interpolation == Interpolation::CubicSpline ? 3 : 1);
        }
    };

    struct Clip {
        std::string name;
        /// In seconds.
        float length = 0;
        std::vector<Track> tracks;
    };

    /// A VRM's named mix of morphs.
    struct Expression {
        struct Part {
            std::uint32_t node = 0, morph = 0;
            float weight = 0;
        };
        std::string name;
        std::vector<Part> parts;
        /// It is either off or on.
        bool binary = false;
    };

    std::vector<Node> nodes;
    std::vector<Object> objects;
    std::vector<Skin> skins;
    /// No two have one name.
    std::vector<Clip> clips;
    std::vector<Expression> expressions;
    /// No two have one name. Their runs of indices mean nothing.
    std::vector<MeshPart> slots;
    /// For each slot of a glTF file, the index of its material there.
    std::vector<std::int32_t> fileMaterials;
    /// From the file's axes and units to ours.
    glm::dmat4 toWorld{1};
    /// The point of the world, in metres, that a flattened mesh has at its origin. See `farOrigin`.
    glm::dvec3 origin{0};
};

/// Throws Error if a part refers to one that is not there, or if arrays do not fit together.
void checkModel(const Model& model);

/// From each node's space to the world, at rest. The world's origin is the file's, not `Model::origin`.
std::vector<glm::dmat4> restTransforms(const Model& model);

/// How many triangles it shows.
std::size_t drawnTriangles(const Model& model);

/// Gives a model that has only its slots one node, which shares `mesh`. The mesh has a part for each slot, in order.
void placeWhole(Model& model, const std::shared_ptr<const Mesh>& mesh);

/// A float is too coarse for a model at its place on a map. If these positions lie so far off, this is a point in
/// their middle, in whole metres, to measure them from. Otherwise it is zero.
glm::dvec3 farOrigin(const std::vector<glm::vec3>& positions);

} // namespace inkfrost
