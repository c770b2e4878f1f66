#include "renderer/import/Welding.h"

#include <meshoptimizer.h>

#include <span>
#include <utility>

#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

/// For each vertex, a hash of all that moves it. There can be more of that than meshoptimizer compares.
std::vector<std::size_t> motionHashes(const Model::Primitive& primitive, std::size_t vertices) {
    if (primitive.influences.empty() && primitive.morphs.empty()) return {};
    std::vector<std::size_t> hashes(vertices);
    const auto mix = [&](std::size_t vertex, const auto& value) {
        hashes[vertex] =
            hashes[vertex] * 31 + std::hash<std::string_view>()({reinterpret_cast<const char*>(&value), sizeof value});
    };
    const std::size_t each = primitive.influences.size() / vertices;
    for (std::size_t index = 0; index < primitive.influences.size(); ++index)
        mix(index / each, primitive.influences[index]);
    for (std::uint32_t morph = 0; morph < primitive.morphs.size(); ++morph)
        for (const Model::Shift& shift : primitive.morphs[morph])
            mix(shift.vertex, Model::Shift{morph, shift.position, shift.normal});
    return hashes;
}

} // namespace

void setWeldedGeometry(Model::Primitive& primitive, Mesh geometry) {
    const std::size_t before = geometry.positions.size();
    const auto forEachArray = [&](const auto& visit) {
        const auto each = [&](auto&... arrays) { ((arrays.empty() ? void() : visit(arrays)), ...); };
        each(geometry.positions, geometry.normals, geometry.uvs, geometry.extraUvs, geometry.tangents, geometry.colors);
    };
    std::vector<meshopt_Stream> streams;
    const auto compare = [&](const auto& array) {
        streams.push_back({array.data(), sizeof array[0], sizeof array[0]});
    };
    forEachArray(compare);
    const std::vector<std::size_t> motion = motionHashes(primitive, before);
    if (!motion.empty()) compare(motion);
    std::vector<std::uint32_t> welded(before);
    const std::size_t after = meshopt_generateVertexRemapMulti(
        welded.data(), geometry.indices.data(), geometry.indices.size(), before, streams.data(), streams.size());

    // For each welded vertex, one of those that it stands for.
    std::vector<std::uint32_t> sources(after);
    for (std::uint32_t& index : geometry.indices) {
        sources[welded[index]] = index;
        index = welded[index];
    }
    const auto gather = [&](auto& array) {
        const auto given = std::exchange(array, {});
        const std::size_t each = given.size() / before;
        array.reserve(after * each);
        for (const std::uint32_t source : sources)
            for (const auto& value : std::span(given).subspan(source * each, each)) array.push_back(value);
    };
    forEachArray(gather);
    gather(primitive.influences);
    for (std::vector<Model::Shift>& morph : primitive.morphs) {
        std::erase_if(morph, [&](const Model::Shift& shift) {
            return welded[shift.vertex] == kNoVertex || sources[welded[shift.vertex]] != shift.vertex;
        });
        for (Model::Shift& shift : morph) shift.vertex = welded[shift.vertex];
    }
    primitive.indexCount = geometry.indices.size();
    primitive.geometry = std::make_shared<const Mesh>(std::move(geometry));
}

} // namespace inkfrost
