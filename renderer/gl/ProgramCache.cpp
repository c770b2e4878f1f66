#include "renderer/gl/ProgramCache.h"

namespace inkfrost {

std::shared_ptr<CompiledGraph> ProgramCache::graph(const Material& material, PerVertex perVertex) {
    return graphs_.get({structureKey(material), perVertex}, [&] {
        return std::make_shared<CompiledGraph>(CompiledGraph{compile(material, perVertex), ++graphCount_});
    });
}

std::shared_ptr<const ShaderProgram> ProgramCache::shader(CompiledGraph& graph, const Variant& variant) {
    return graph.variants.get(variant, [&] {
        const ShaderSources sources = glslShaders(graph.program, variant);
        return shaders_.get(sources, [&] {
            ++statistics_.programsCompiled;
            return std::make_shared<const ShaderProgram>(sources);
        });
    });
}

} // namespace inkfrost
