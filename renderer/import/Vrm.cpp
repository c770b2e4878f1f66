#include "renderer/import/Vrm.h"

#include "renderer/import/Bytes.h"
#include "renderer/import/SlotNames.h"

namespace inkfrost {
namespace {

constexpr std::size_t kGlbHeaderSize = 12, kGlbChunkHeaderSize = 8;

std::string_view takeGlbChunk(std::string_view& rest) {
    if (rest.size() < kGlbChunkHeaderSize || littleEndian(rest, 4) > rest.size() - kGlbChunkHeaderSize)
        throw Error(kModelCutOff);
    const std::string_view chunk = rest.substr(kGlbChunkHeaderSize, littleEndian(rest, 4));
    rest.remove_prefix(kGlbChunkHeaderSize + chunk.size());
    return chunk;
}

std::string glbNumber(std::size_t number) {
    std::string bytes;
    for (const int shift : {0, 8, 16, 24}) bytes += static_cast<char>(number >> shift);
    return bytes;
}

std::size_t glbIndex(const JsonField& field) {
    if (!field.json().is_number_unsigned()) field.fail("expected a whole number");
    return field.json().get<std::size_t>();
}

JsonField glbEntry(const JsonField& list, std::size_t index) {
    if (!list.json().is_array() || index >= list.json().size()) list.fail("it has no entry " + std::to_string(index));
    return JsonField(list.json()[index]);
}

} // namespace

Vrm::Vrm(std::string_view bytes) {
    if (!bytes.starts_with("glTF")) throw Error("it is not a VRM file");
    bytes.remove_prefix(std::min(kGlbHeaderSize, bytes.size()));
    json_ = parseJson(takeGlbChunk(bytes));
    if (!bytes.empty()) binary_ = takeGlbChunk(bytes);
    const auto materials = JsonField(json_).find("materials");
    if (!materials) return;
    SlotNames names;
    std::size_t index = 0;
    for (const JsonField& material : materials->items(kMaxSlots)) {
        const auto name = material.find("name");
        json_["materials"][index++]["name"] = names.take(name ? name->text() : "");
    }
}

bool Vrm::isLegacy() const {
    return json_.contains("/extensions/VRM"_json_pointer) && !json_.contains("/extensions/VRMC_vrm"_json_pointer);
}

std::string_view Vrm::textureBytes(std::size_t texture) const {
    const JsonField root(json_);
    const auto source = glbEntry(root.at("textures"), texture).find("source");
    const auto viewIndex = source ? glbEntry(root.at("images"), glbIndex(*source)).find("bufferView") : std::nullopt;
    if (!viewIndex) return {};
    const JsonField view = glbEntry(root.at("bufferViews"), glbIndex(*viewIndex));
    const auto offset = view.find("byteOffset");
    return binary_.substr(std::min(offset ? glbIndex(*offset) : 0, binary_.size()), glbIndex(view.at("byteLength")));
}

std::string Vrm::toGlb() const {
    std::string text = json_.dump(-1, ' ', false, Json::error_handler_t::replace);
    text.append((4 - text.size() % 4) % 4, ' ');
    std::string glb =
        "glTF" + glbNumber(2) + glbNumber(kGlbHeaderSize + 2 * kGlbChunkHeaderSize + text.size() + binary_.size());
    glb.append(glbNumber(text.size())).append("JSON").append(text);
    glb.append(glbNumber(binary_.size())).append("BIN\0", 4).append(binary_);
    return glb;
}

} // namespace inkfrost
