#pragma once

#include <inkfrost/Material.h>

#include "renderer/support/Json.h"

namespace inkfrost {

inline constexpr std::string_view kMaterialFormat = "inkfrost-material";

ValueType valueTypeFromJson(const JsonField& field);
/// Texture paths in JSON are relative to `folder`.
Value valueFromJson(const JsonField& field, ValueType type, const std::filesystem::path& folder);
Json jsonOf(const Value& value, ValueType type, const std::filesystem::path& folder);

} // namespace inkfrost
