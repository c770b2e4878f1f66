#pragma once

#include <inkfrost/Material.h>
#include <inkfrost/Mesh.h>

#include <array>
#include <functional>

namespace inkfrost {

inline constexpr int kUsualMaskSide = 2048, kMaxMaskSide = 8192;
inline constexpr std::size_t kMaxMaskTriangles = 1'000'000;

/// The surface that a mask was painted on. The mask keeps it, so that its paint can find its place on another.
struct MaskLayout {
    /// Takes the mesh's positions, mask UVs and indices.
    explicit MaskLayout(const Mesh& mesh);

    Mesh surface;
    std::size_t digest = 0;
};
bool sameLayout(const MaskLayout* first, const MaskLayout* second);

/// A square of grey texels, top row first. Copies share their tiles, so a change costs only the tiles that it touches.
struct Mask {
    static constexpr int kTileSide = 64;
    using Tile = std::array<std::uint8_t, kTileSide * kTileSide>;

    Mask(int texels, std::uint8_t fill, std::shared_ptr<const MaskLayout> paintedOn = nullptr);

    int tilesAcross() const { return (side + kTileSide - 1) / kTileSide; }
    std::size_t tileOf(int x, int y) const { return y / kTileSide * tilesAcross() + x / kTileSide; }
    static std::size_t placeInTile(int x, int y) { return y % kTileSide * kTileSide + x % kTileSide; }
    std::uint8_t at(int x, int y) const { return (*tiles[tileOf(x, y)])[placeInTile(x, y)]; }
    /// From 0 to 1, filtered as the shader does, with the origin at the bottom left.
    float sample(glm::vec2 uv) const;
    bool operator==(const Mask& other) const { return samePaint(*this, other); }

    int side;
    std::vector<std::shared_ptr<const Tile>> tiles;
    /// Null for a face map, and for a picture that is simply read at the mesh's mask UVs.
    std::shared_ptr<const MaskLayout> layout;
};

/// A mask while it is being changed.
class MaskCanvas {
public:
    explicit MaskCanvas(Mask start) : mask_(std::move(start)), open_(mask_.tiles.size()) {}

    const Mask& mask() const { return mask_; }
    void set(int x, int y, std::uint8_t value);
    /// Later changes do not reach it.
    Mask snapshot();

private:
    Mask mask_;
    /// The tiles that no snapshot shares yet.
    std::vector<Mask::Tile*> open_;
};

inline std::uint8_t maskTexel(float value) {
    return static_cast<std::uint8_t>((static_cast<int>((value > 0 ? std::min(value, 1.F) : 0) * 510) + 1) / 2);
}
/// Each texel is `valueAt` its centre's UV.
Mask maskFrom(int side, const std::function<float(glm::vec2)>& valueAt,
              std::shared_ptr<const MaskLayout> layout = nullptr);

/// A grey PNG, with the layout in a chunk of its own: see docs/format.md.
std::string encodeMask(const Mask& mask);
/// Takes any square image, by its green. These throw Error.
Mask decodeMask(std::string_view bytes);
Mask loadMask(const std::filesystem::path& file);

} // namespace inkfrost
