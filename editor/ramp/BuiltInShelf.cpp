#include <QCoreApplication>

#include "editor/ramp/Shelf.h"

namespace inkfrost {
namespace {

enum class ShelfStyle { Bands, SoftBands, Fade };

struct ShelfRecipe {
    const char* name;
    ShelfStyle style;
    /// Where each band starts, or each stop of a fade lies, in hundredths; and its colour.
    std::vector<std::pair<int, std::uint32_t>> colors;
};

// Light is multiplied by these, so most end near white. Shadows lean to a hue instead of going grey, and many have a
// more saturated band where the light turns, as painters put there. They suit Ramp Lighting's default, which spans
// the lit side; the snow ones suit a ramp that spans both sides.
std::vector<ShelfRecipe> shelfRecipes() {
    using enum ShelfStyle;
    return {
        {QT_TRANSLATE_NOOP("Shelf", "Two-tone cel"), Bands, {{0, 0x9a94c4}, {20, 0xfffdf7}}},
        {QT_TRANSLATE_NOOP("Shelf", "Three-tone cel"), Bands, {{0, 0x6f6aa3}, {12, 0xb4abd0}, {40, 0xfffaf0}}},
        {QT_TRANSLATE_NOOP("Shelf", "Bounce light"),
         Bands,
         {{0, 0xa79cc0}, {5, 0x7a73a8}, {28, 0xf3e6dc}, {90, 0xffffff}}},
        {QT_TRANSLATE_NOOP("Shelf", "Soft cel"), SoftBands, {{0, 0x8d8fc0}, {22, 0xfff8ee}}},
        {QT_TRANSLATE_NOOP("Shelf", "Anime skin"), SoftBands, {{0, 0xcf9ba6}, {14, 0xf5a493}, {26, 0xfff6ee}}},
        {QT_TRANSLATE_NOOP("Shelf", "Deep skin"),
         SoftBands,
         {{0, 0x7d5568}, {12, 0xc26f5c}, {28, 0xf7dfc8}, {92, 0xfff6e6}}},
        {QT_TRANSLATE_NOOP("Shelf", "Anime hair"),
         Bands,
         {{0, 0x665c99}, {10, 0x9486b8}, {38, 0xe4dce6}, {92, 0xffffff}}},
        {QT_TRANSLATE_NOOP("Shelf", "Warm terminator"),
         Fade,
         {{0, 0x4c5480}, {6, 0x66679a}, {20, 0xd9806a}, {36, 0xf7d9b5}, {100, 0xfffbf0}}},
        {QT_TRANSLATE_NOOP("Shelf", "Cool to warm"), Fade, {{0, 0x3c4f9e}, {40, 0xa79cb0}, {100, 0xffe9a8}}},
        {QT_TRANSLATE_NOOP("Shelf", "Gouache"),
         SoftBands,
         {{0, 0x565f8c}, {8, 0x7f7ba3}, {26, 0xc9a5a0}, {48, 0xf1d9b8}, {78, 0xfff7e0}}},
        {QT_TRANSLATE_NOOP("Shelf", "Pastel"),
         SoftBands,
         {{0, 0xb3bff0}, {12, 0xe3c3ee}, {36, 0xffe3e0}, {70, 0xfffdf0}}},
        {QT_TRANSLATE_NOOP("Shelf", "Golden hour"),
         Fade,
         {{0, 0x4b3f7d}, {12, 0x8f5688}, {28, 0xf08a5d}, {55, 0xffc878}, {100, 0xfff3cf}}},
        {QT_TRANSLATE_NOOP("Shelf", "Moonlight"),
         SoftBands,
         {{0, 0x1f2850}, {14, 0x3d4f8a}, {44, 0x8aa5d6}, {86, 0xdcecff}}},
        {QT_TRANSLATE_NOOP("Shelf", "Overcast"), Fade, {{0, 0x8792a3}, {40, 0xc4cad1}, {100, 0xf6f6f2}}},
        {QT_TRANSLATE_NOOP("Shelf", "Campfire"),
         Bands,
         {{0, 0x2b2040}, {10, 0x7a2f45}, {30, 0xdb5f35}, {58, 0xffa94d}, {90, 0xffe9a8}}},
        {QT_TRANSLATE_NOOP("Shelf", "Under the trees"),
         SoftBands,
         {{0, 0x35575e}, {10, 0x5f8f72}, {36, 0xc5dc9a}, {76, 0xfffbd6}}},
        {QT_TRANSLATE_NOOP("Shelf", "Underwater"),
         Fade,
         {{0, 0x10284f}, {22, 0x1c6a8c}, {60, 0x62c9c3}, {100, 0xe3fff0}}},
        {QT_TRANSLATE_NOOP("Shelf", "Neon night"),
         Bands,
         {{0, 0x2bc4dc}, {6, 0x2a2360}, {28, 0x8c35a8}, {52, 0xff62b0}, {88, 0xffe0f0}}},
        {QT_TRANSLATE_NOOP("Shelf", "Fresh snow"),
         Fade,
         {{0, 0x7f9bd6}, {42, 0x9db8ea}, {58, 0xe6effc}, {100, 0xffffff}}},
        {QT_TRANSLATE_NOOP("Shelf", "Toon snow"),
         Bands,
         {{0, 0x8aa2de}, {36, 0xb7cdf3}, {56, 0xf2f7ff}, {88, 0xffffff}}},
        {QT_TRANSLATE_NOOP("Shelf", "Alpenglow"),
         Fade,
         {{0, 0x5f6bb3}, {42, 0x9a92d1}, {58, 0xf5b0bf}, {80, 0xffdcc7}, {100, 0xfff7ea}}},
        {QT_TRANSLATE_NOOP("Shelf", "Glacier"),
         SoftBands,
         {{0, 0x63bdd9}, {20, 0x2f6fae}, {48, 0x7fd0e8}, {68, 0xcdf2f7}, {92, 0xffffff}}},
        {QT_TRANSLATE_NOOP("Shelf", "Gold"),
         Bands,
         {{0, 0xb5722e}, {8, 0x5c2f24}, {26, 0xc98a2e}, {52, 0xf7c94f}, {92, 0xfffbe0}}},
        {QT_TRANSLATE_NOOP("Shelf", "Steel"),
         Bands,
         {{0, 0x7d8ca8}, {8, 0x2c3349}, {30, 0x66748f}, {52, 0xb6c4d6}, {80, 0x8f9eb8}, {92, 0xffffff}}},
        {QT_TRANSLATE_NOOP("Shelf", "Comic ink"), Bands, {{0, 0x17141f}, {8, 0x8fa3c2}, {32, 0xfffaeb}}},
        {QT_TRANSLATE_NOOP("Shelf", "Noir"), Bands, {{0, 0x0e0e12}, {30, 0x55565e}, {42, 0xf5f3ee}}},
        {QT_TRANSLATE_NOOP("Shelf", "Sepia print"),
         SoftBands,
         {{0, 0x3d2b24}, {10, 0x84624a}, {34, 0xcdb088}, {66, 0xf8eed6}}},
        {QT_TRANSLATE_NOOP("Shelf", "Pocket console"),
         Bands,
         {{0, 0x1c3328}, {12, 0x41704a}, {40, 0x93b562}, {76, 0xe3f0b6}}},
    };
}

RampRow rowOfRecipe(const ShelfRecipe& recipe) {
    RampRow row;
    for (const auto& [place, bits] : recipe.colors) {
        const Color color{static_cast<std::uint8_t>(bits >> 16), static_cast<std::uint8_t>(bits >> 8),
                          static_cast<std::uint8_t>(bits)};
        const auto at = [start = place](int offset) { return static_cast<float>(start + offset) / 100; };
        if (recipe.style != ShelfStyle::SoftBands) {
            row.stops.push_back(
                {at(0), color, recipe.style == ShelfStyle::Bands ? Interpolation::Constant : Interpolation::Linear});
        } else if (place == 0) {
            row.stops.push_back({0, color, Interpolation::Smooth});
        } else {
            const Color previous = row.stops.back().color;
            if (row.stops.size() == 1) row.stops.clear();
            row.stops.push_back({at(-3), previous, Interpolation::Smooth});
            row.stops.push_back({at(3), color, Interpolation::Smooth});
        }
    }
    if (recipe.style == ShelfStyle::Fade) row.blend = BlendSpace::Oklab;
    return row;
}

} // namespace

std::vector<ShelfRamp> builtInShelf() {
    std::vector<ShelfRamp> ramps;
    for (const ShelfRecipe& recipe : shelfRecipes())
        ramps.push_back({{QCoreApplication::translate("Shelf", recipe.name).toStdString(), {{rowOfRecipe(recipe)}}}});
    return ramps;
}

} // namespace inkfrost
