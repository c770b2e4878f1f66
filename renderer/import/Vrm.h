#pragma once

#include "renderer/support/Json.h"

namespace inkfrost {

/// A `.vrm` file, which is binary glTF. It refers to the bytes that it was read from.
class Vrm {
public:
    /// Gives each material a name that no other has, which is also its slot's. Throws Error.
    explicit Vrm(std::string_view bytes);

    const Json& json() const { return json_; }
    /// VRM 0.x, whose models face -Z and whose materials are described in Unity's terms.
    bool isLegacy() const;
    /// The bytes of a texture's image file; empty if it has none inside the VRM. Throws Error.
    std::string_view textureBytes(std::size_t texture) const;
    /// The model as a `.glb` file, with the materials' new names.
    std::string toGlb() const;

private:
    Json json_;
    std::string_view binary_;
};

} // namespace inkfrost
