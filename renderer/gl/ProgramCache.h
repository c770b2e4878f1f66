#pragma once

#include <inkfrost/Renderer.h>

#include "renderer/gl/RecentCache.h"
#include "renderer/gl/ShaderProgram.h"

namespace inkfrost {

/// What materials of one structure have in common.
struct CompiledGraph {
    Program program;
    /// Never the same for two graphs.
    int serial = 0;
    RecentCache<Variant, const ShaderProgram> variants{32};
};

/// Compiles a graph only when its structure is new, and a shader only when its text is.
class ProgramCache {
public:
    explicit ProgramCache(Renderer::Statistics& statistics) : statistics_(statistics) {}

    std::shared_ptr<CompiledGraph> graph(const Material& material, PerVertex perVertex);
    std::shared_ptr<const ShaderProgram> shader(CompiledGraph& graph, const Variant& variant);

private:
    Renderer::Statistics& statistics_;
    int graphCount_ = 0;
    RecentCache<std::pair<std::string, PerVertex>, CompiledGraph> graphs_{128};
    RecentCache<ShaderSources, const ShaderProgram> shaders_{256};
};

} // namespace inkfrost
