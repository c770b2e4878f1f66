#pragma once

#include <inkfrost/Material.h>

namespace inkfrost {

/// Compiles a valid material's shaders with Qt ShaderTools, and puts each error on the node whose code caused it.
/// It needs no GL context, and may run on any thread.
std::vector<Diagnostic> checkShaders(const Material& material);

/// Whether it, or one of its groups, holds code of an artist's, which may not compile.
bool hasCodeNodes(const Material& material);

} // namespace inkfrost
