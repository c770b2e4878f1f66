#include "editor/export/gltf/Atlas.h"

#include <numeric>
#include "editor/export/Report.h"
#include "renderer/scene/Tangents.h"
#include "renderer/scene/Unwrap.h"
#include "renderer/scene/VertexAttributes.h"

namespace inkfrost {

MeterSheet unwrapForBaking(const Mesh& rest, Mesh& shown, float texel) {
    const std::vector<std::uint32_t> across = oppositeCorners(rest, Points(rest.positions));
    const std::optional<Unwrapping> atlas = unwrapped(rest, across, texel, kLargestBake);
    if (!atlas) throw Error(ExportText::tr("the model has too many separate or creased pieces to bake a texture for"));
    shown = pickedVertices(shown, atlas->vertices);
    shown.indices = atlas->indices;
    shown.uvs = atlas->uvs;
    shown.tangents.clear();
    shown.extraUvs.clear();
    makeTangents(shown);

    // Making tangents can split vertices again.
    std::vector<std::uint32_t> kept = atlas->vertices;
    kept.resize(shown.positions.size());
    for (std::size_t corner = 0; corner < rest.indices.size(); ++corner)
        kept[shown.indices[corner]] = rest.indices[corner];
    MeterSheet sheet{pickedVertices(rest, kept), atlas->size, shown.uvs, {}, shown.normals, shown.tangents};
    sheet.surface.indices = shown.indices;
    for (std::size_t corner = 0; corner < across.size(); ++corner)
        if (across[corner] == kNoVertex || atlas->charts[across[corner] / 3] != atlas->charts[corner / 3])
            sheet.lines.insert(sheet.lines.end(), {shown.indices[corner], shown.indices[nextCorner(corner)]});
    return sheet;
}

MeterSheet ownUvSheet(const Mesh& mesh, glm::ivec2 size) {
    MeterSheet sheet{pickedVertices(mesh, mesh.indices), size};
    Mesh& surface = sheet.surface;
    surface.indices.resize(mesh.indices.size());
    std::iota(surface.indices.begin(), surface.indices.end(), 0);
    sheet.frameNormals = surface.normals;
    sheet.frameTangents = surface.tangents;
    sheet.places = surface.uvs;
    sheet.places.resize(surface.positions.size(), glm::vec2(0.5F));
    for (std::uint32_t first = 0; first < sheet.places.size(); first += 3) {
        const glm::vec2 tile =
            glm::floor((sheet.places[first] + sheet.places[first + 1] + sheet.places[first + 2]) / 3.F);
        for (std::uint32_t corner = first; corner < first + 3; ++corner) {
            sheet.places[corner] -= tile;
            sheet.lines.insert(sheet.lines.end(), {corner, static_cast<std::uint32_t>(nextCorner(corner))});
        }
    }
    return sheet;
}

} // namespace inkfrost
