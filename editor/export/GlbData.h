#pragma once

#include <tiny_gltf.h>
#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>
#include <string_view>

namespace inkfrost {

template <typename Item>
int appended(std::vector<Item>& list, Item item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size() - 1);
}

/// Puts the bytes in the first buffer. Throws Error past GLB's limit.
int addView(tinygltf::Model& model, std::string_view bytes, int target);

/// Of floats, float vectors or matrices, joints' numbers, or indices. Those of up to three floats get their bounds.
template <typename Element>
int addAccessor(tinygltf::Model& model, const std::vector<Element>& values, int target = TINYGLTF_TARGET_ARRAY_BUFFER) {
    constexpr bool kIndices = std::is_integral_v<Element>, kJoints = std::is_same_v<Element, glm::u16vec4>;
    constexpr int kWidth = kJoints ? 4 : sizeof(Element) / 4;
    tinygltf::Accessor accessor;
    accessor.bufferView =
        addView(model, {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Element)}, target);
    accessor.componentType = kIndices  ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT
                             : kJoints ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT
                                       : TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.count = values.size();
    // A vector's type is its length.
    accessor.type = kWidth == 1 ? TINYGLTF_TYPE_SCALAR : kWidth == 16 ? TINYGLTF_TYPE_MAT4 : kWidth;
    if constexpr (!kIndices && kWidth <= 3) {
        const auto* numbers = reinterpret_cast<const float*>(values.data());
        accessor.minValues = accessor.maxValues = std::vector<double>(numbers, numbers + kWidth);
        for (std::size_t i = 0; i < values.size() * kWidth; ++i) {
            accessor.minValues[i % kWidth] = std::min<double>(accessor.minValues[i % kWidth], numbers[i]);
            accessor.maxValues[i % kWidth] = std::max<double>(accessor.maxValues[i % kWidth], numbers[i]);
        }
    }
    return appended(model.accessors, std::move(accessor));
}

} // namespace inkfrost
