#include "editor/export/unity/UnityMesh.h"

#include <QtEndian>
#include <array>
#include <glm/glm.hpp>

#include "editor/export/unity/UnityAssets.h"

namespace inkfrost {
namespace {

/// How many floats there are of position, normal, tangent, colour, eight sets of UVs, and bone weights and indices.
constexpr std::array kUnityChannels{3, 3, 4, 4, 2, 0, 0, 0, 0, 2, 4, 4, 0, 0};

glm::vec3 mirrored(glm::vec3 place) {
    return {-place.x, place.y, place.z};
}

void appendUnityVertex(std::vector<float>& numbers, const SampleVertex& vertex) {
    const auto append = [&](auto vector) { numbers.insert(numbers.end(), &vector.x, &vector.x + vector.length()); };
    const auto inFrame = [&](glm::vec3 direction) { return inVertexFrame(direction, vertex.normal, vertex.tangent); };
    append(mirrored(vertex.position));
    append(mirrored(vertex.normal));
    append(glm::vec4(mirrored(vertex.tangent), -vertex.tangent.w));
    append(toVector(vertex.color));
    append(vertex.uv);
    append(vertex.maskUv);
    append(glm::vec4(inFrame(vertex.smoothNormal), vertex.code()));
    append(glm::vec4(packedDirection(inFrame(vertex.edge)), packedDirection(inFrame(vertex.firstFace)),
                     packedDirection(inFrame(vertex.secondFace)), 0));
}

template <typename Word>
std::string littleEndianHex(const std::vector<Word>& words) {
    QByteArray bytes(std::ssize(words) * sizeof(Word), Qt::Uninitialized);
    qToLittleEndian<quint32>(words.data(), std::ssize(words), bytes.data());
    return bytes.toHex().toStdString();
}

Bounds unityBounds(const SampleObject& object) {
    Bounds bounds{glm::vec3(std::numeric_limits<float>::max()), glm::vec3(std::numeric_limits<float>::lowest())};
    for (const SamplePart& part : object.parts)
        for (const SampleVertex& vertex : part.vertices)
            bounds = {glm::min(bounds.min, mirrored(vertex.position)), glm::max(bounds.max, mirrored(vertex.position))};
    return bounds;
}

} // namespace

std::string unityMesh(const SampleObject& object) {
    const Bounds bounds = unityBounds(object);
    Blanks blanks{{"NAME", object.name},
                  {"CENTRE", unityNumbers("xyz", {(bounds.max + bounds.min) / 2.F, 0})},
                  {"EXTENT", unityNumbers("xyz", {(bounds.max - bounds.min) / 2.F, 0})}};
    std::vector<float> numbers;
    std::vector<std::uint32_t> indices;
    std::uint32_t vertices = 0;
    for (const SamplePart& part : object.parts) {
        blanks["FIRST_BYTE"] = std::to_string(indices.size() * sizeof(std::uint32_t));
        blanks["INDEX_COUNT"] = std::to_string(part.indices.size());
        blanks["FIRST_VERTEX"] = std::to_string(vertices);
        blanks["VERTEX_COUNT"] = std::to_string(part.vertices.size());
        blanks["PARTS"] += unityYaml("mesh-part", blanks);
        for (const SampleVertex& vertex : part.vertices) appendUnityVertex(numbers, vertex);
        for (const std::uint32_t index : part.indices) indices.push_back(vertices + index);
        vertices += part.vertices.size();
    }
    std::size_t offset = 0;
    for (const int size : kUnityChannels) {
        blanks["CHANNELS"] += "    - stream: 0\n      offset: " + std::to_string(size > 0 ? offset : 0) +
                              "\n      format: 0\n      dimension: " + std::to_string(size) + '\n';
        offset += size * sizeof(float);
    }
    blanks["VERTEX_COUNT"] = std::to_string(vertices);
    blanks["SIZE"] = std::to_string(numbers.size() * sizeof(float));
    blanks["VERTICES"] = littleEndianHex(numbers);
    blanks["INDICES"] = littleEndianHex(indices);
    return unityYaml("mesh", blanks);
}

} // namespace inkfrost
