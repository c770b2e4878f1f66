#pragma once

#include <span>
#include <string_view>

namespace inkfrost {

/// Something that the host knows and a node may read, as the argument `ctx_NAME`.
/// Directions are unit vectors in world space, and colours are in the material's colour space.
struct ContextValue {
    std::string_view name, glslType, meaning;
};

std::span<const ContextValue> contextValues();
const ContextValue* findContextValue(std::string_view name);

} // namespace inkfrost
