#include "editor/export/portable/PortableHost.h"

#include "editor/export/SafeNames.h"
#include "editor/export/Templates.h"

namespace inkfrost {

Adapter portableAdapter(const CompiledMaterial& compiled, std::string_view definitions, bool lit) {
    Adapter adapter{.definitions = Definitions(exportTemplate("portable/adapter.glsl")),
                    .heading = [](Emitter&, const Call& call) { return "// " + nodeComment(call) + '\n'; }};
    adapter.definitions.alias("out_units", std::to_string(static_cast<int>(compiled.settings.outlineUnits)));
    adapter.definitions.alias("host_pixel_height", floatLiteral(compiled.settings.pixelHeight));
    if (lit) adapter.definitions.add(exportTemplate("portable/lights.glsl"));
    adapter.definitions.add(definitions);
    return adapter;
}

PortablePass::PortablePass(const CompiledMaterial& compiled, const Pass& pass, const Adapter& adapter, bool twoSided,
                           const std::function<std::string(const StageCode&)>& main)
    : name(pass.role == Pass::Role::Surface ? "surface"
           : pass.role == Pass::Role::Depth ? "depth"
                                            : "outline"),
      vertices(compiled.program, adapter),
      pixels(compiled.program, adapter) {
    const AlphaMode mode = compiled.settings.alphaMode;
    const bool depth = pass.role == Pass::Role::Depth, blends = mode == AlphaMode::Blend && !depth;
    std::vector<LightSource> lights;
    if (adapter.definitions.find("host_light_count"))
        lights.push_back({"i", "for (int i = 0; i < host_light_count; ++i) {\n    @TERMS@\n}\n"});
    const std::string defines =
        define("DEPTH", depth) + define("BLEND", blends) + define("CUTOUT", mode != AlphaMode::Opaque && !blends);
    fragment = defines + pixels.stage(pass.fragment, {"\n@FUNCTIONS@" + main(pass.fragment), lights, {}, {}, twoSided});
    varyings = pixels.takeVaryings();
    vertex = defines + vertices.stage(pass.vertex, {"\n@FUNCTIONS@" + main(pass.vertex), lights, varyings});
}

void reportTessellation(const CompiledMaterial& compiled, Report& report) {
    if (compiled.settings.tessellate)
        report.push_back(compiled.line(
            Fidelity::Dropped, compiled.program.outputNode, ExportText::tr("Tessellation"),
            ExportText::tr("This target has no tessellation stage, so the mesh is neither split by distance nor "
                           "rounded. Turn on Subdivide to give the offset more vertices.")));
}

} // namespace inkfrost
