#pragma once

#include <inkfrost/Mesh.h>

#include <functional>
#include <glm/glm.hpp>

// The pieces that the built-in meshes are modelled from. Each has positions, normals, UVs and indices.
namespace inkfrost {

/// The cosine and sine of a share of a full turn. They are exact at the quarters, so seams and poles close.
glm::vec2 onCircle(float turns);
/// On the unit sphere: `v` runs from the bottom to the top, and `u` round from the back, by way of -X.
glm::vec3 onSphere(glm::vec2 uv);

/// A smooth sheet through `at(uv)`. Seen from its front, `u` runs to the right and `v` upward.
Mesh smoothSheet(int columns, int rows, const std::function<glm::vec3(glm::vec2)>& at);
/// One flat convex face, anticlockwise from its front. Its UVs are in metres, starting along its first side.
Mesh flatFace(const std::vector<glm::vec3>& corners);
/// A closed solid with flat faces: a convex base, anticlockwise from outside, and the place of each of its
/// corners in the lid. They may all be one point.
Mesh flatSolid(const std::vector<glm::vec3>& base, const std::vector<glm::vec3>& lid);
Mesh flatBox(glm::vec3 min, glm::vec3 max);
/// Upright, with a regular polygon for its base.
Mesh taperedPost(glm::vec3 foot, float height, float footRadius, float topRadius, int sides, float turn = 0);

void append(Mesh& mesh, const Mesh& piece);
/// Mirroring keeps the faces outward.
Mesh transformed(Mesh piece, const glm::mat4& matrix);
Mesh moved(Mesh piece, glm::vec3 shift);
/// The piece, and its mirror image across X = 0.
Mesh mirroredPair(Mesh piece);
/// Takes the surface on which `field` is negative out of `piece`, cutting triangles along the border.
Mesh cutOut(Mesh& piece, const std::function<float(glm::vec3)>& field);

/// A mesh's part, while it is being modelled.
struct ModelledPart {
    std::string name;
    Color color;
    Mesh shape;
};
Mesh assembled(std::initializer_list<const ModelledPart*> parts);

} // namespace inkfrost
