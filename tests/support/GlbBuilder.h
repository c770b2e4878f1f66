#pragma once

#include <inkfrost/Image.h>
#include "renderer/support/Json.h"

namespace inkfrost::testing {

/// Builds a binary glTF whose mesh 0 is a triangle in material 0, from the origin along +X and +Y, with UVs.
class GlbBuilder {
public:
    GlbBuilder();
    /// Returns the texture's index.
    std::size_t addTexture(const Image& image);
    /// Of any component type; `width` numbers make an item. Returns the accessor's index.
    template <typename Number>
    std::size_t addNumbers(const std::vector<Number>& values, int width, bool normalized = false) {
        constexpr int kByte = 5120, kFloat = 5126;
        const int type = std::is_floating_point_v<Number>
                             ? kFloat
                             : kByte + static_cast<int>(sizeof(Number) / 2 * 2) + (std::is_unsigned_v<Number> ? 1 : 0);
        json["accessors"].push_back(
            {{"bufferView", addView({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Number)})},
             {"componentType", type},
             {"normalized", normalized},
             {"count", values.size() / width},
             {"type", width == 1    ? "SCALAR"
                      : width == 16 ? "MAT4"
                                    : "VEC" + std::to_string(width)}});
        return json["accessors"].size() - 1;
    }
    std::size_t addView(std::string_view data);
    Json& primitive() { return json["meshes"][0]["primitives"][0]; }
    std::string bytes();

    Json json;

private:
    std::string binary_;
};

/// The triangle as "Sail", skinned to Root at the origin and its child Tip at +X: a vertex each, and the third halved.
/// "Flag" is a plain copy that hangs from Tip, a metre along +Z. The morph "Smile" moves the first vertex by -Z.
/// Each clip lasts two seconds. Slide, Hop and Ease raise Tip by 4: linearly, in a step, and by a spline that leaves
/// at 6 a second and arrives at rest. Turn swings Root by 120° about Z, and Grin takes Smile from 0 to 1.
GlbBuilder riggedGlb();

/// The same as a VRM of version 0 or 1, whose expression "happy" is half of Smile.
GlbBuilder riggedVrm(int version);

} // namespace inkfrost::testing
