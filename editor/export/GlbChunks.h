#pragma once

#include "renderer/support/Json.h"

namespace inkfrost {

/// A GLB taken apart, for changing a little of it. tinygltf would write back only what it knows.
struct GlbChunks {
    /// Throws Error unless it is a whole GLB of glTF 2.
    explicit GlbChunks(std::string_view file);
    std::string file() const;

    Json json;
    std::string binary;
    /// Any further chunks, as they stand.
    std::string rest;
};

} // namespace inkfrost
