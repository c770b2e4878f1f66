#pragma once

#include <inkfrost/Material.h>

#include <functional>

#include "renderer/import/MToon.h"

namespace inkfrost {

/// Gives the absolute UTF-8 path of one of the model's images, or nothing if it cannot be read.
using ImageFiles = std::function<std::string(std::int32_t image)>;

/// The same look as nodes, for the slot that it came with.
Material graphOf(const MToon& mtoon, const MeshPart& slot, const ImageFiles& imageFile);

} // namespace inkfrost
