#pragma once

#include "editor/export/gltf/BakedPart.h"

namespace inkfrost {

enum class BakedMesh { MayChange, Stays };

/// Bakes each part of the request's sample in turn, and hands it over with its index. Returns the report.
Report bakeModel(const ExportRequest& request, BakedMesh freedom,
                 const std::function<void(std::size_t part, const BakedPart&, const CompiledMaterial&)>& take);

} // namespace inkfrost
