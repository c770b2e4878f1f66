#include "renderer/mask/Mask.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <utility>

namespace inkfrost {
namespace {

template <typename Element>
std::size_t hashOfArray(const std::vector<Element>& array) {
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(array.data()), array.size() * sizeof(Element)});
}

std::shared_ptr<const Mask::Tile> evenTile(std::uint8_t value) {
    const auto make = [](std::uint8_t fill) {
        auto tile = std::make_shared<Mask::Tile>();
        tile->fill(fill);
        return tile;
    };
    static const auto kBlack = make(0), kWhite = make(255);
    return value == 0 ? kBlack : value == 255 ? kWhite : make(value);
}

} // namespace

MaskLayout::MaskLayout(const Mesh& mesh)
    : surface{.positions = mesh.positions, .indices = mesh.indices, .maskUvs = mesh.maskUvs},
      digest(hashOfArray(mesh.positions) + 3 * hashOfArray(mesh.maskUvs) + 5 * hashOfArray(mesh.indices)) {}

bool sameLayout(const MaskLayout* first, const MaskLayout* second) {
    return first == second || (first && second && first->digest == second->digest);
}

Mask::Mask(int texels, std::uint8_t fill, std::shared_ptr<const MaskLayout> paintedOn)
    : side(texels), tiles(tilesAcross() * tilesAcross(), evenTile(fill)), layout(std::move(paintedOn)) {}

float Mask::sample(glm::vec2 uv) const {
    const glm::vec2 place = glm::clamp(glm::vec2(uv.x, 1 - uv.y) * static_cast<float>(side) - 0.5F, 0.F, side - 1.F);
    const glm::ivec2 low(place), high = glm::min(low + 1, side - 1);
    const glm::vec2 share = place - glm::vec2(low);
    const auto row = [&](int y) { return at(low.x, y) + share.x * (at(high.x, y) - at(low.x, y)); };
    return (row(low.y) * (1 - share.y) + row(high.y) * share.y) / 255;
}

bool samePaint(const Mask& first, const Mask& second) {
    const auto sameTile = [](const auto& a, const auto& b) { return a == b || *a == *b; };
    return first.side == second.side && sameLayout(first.layout.get(), second.layout.get()) &&
           std::ranges::equal(first.tiles, second.tiles, sameTile);
}

void MaskCanvas::set(int x, int y, std::uint8_t value) {
    const std::size_t tile = mask_.tileOf(x, y), place = Mask::placeInTile(x, y);
    if (!open_[tile]) {
        if ((*mask_.tiles[tile])[place] == value) return;
        const auto copy = std::make_shared<Mask::Tile>(*mask_.tiles[tile]);
        open_[tile] = copy.get();
        mask_.tiles[tile] = copy;
    }
    (*open_[tile])[place] = value;
}

Mask MaskCanvas::snapshot() {
    for (std::size_t tile = 0; tile < open_.size(); ++tile) {
        const Mask::Tile* texels = std::exchange(open_[tile], nullptr);
        if (texels && *texels == *evenTile(texels->front() == 0 ? 0 : 255))
            mask_.tiles[tile] = evenTile(texels->front());
    }
    return mask_;
}

Mask maskFrom(int side, const std::function<float(glm::vec2)>& valueAt, std::shared_ptr<const MaskLayout> layout) {
    MaskCanvas canvas({side, 0, std::move(layout)});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            canvas.set(x, y, maskTexel(valueAt(glm::vec2(x + 0.5F, side - y - 0.5F) / static_cast<float>(side))));
    return canvas.snapshot();
}

} // namespace inkfrost
