#include "renderer/import/ImportedTexture.h"

#include <algorithm>
#include <array>

#include "renderer/support/Text.h"

namespace inkfrost {

bool namesNormalMap(std::string_view file) {
    file = file.substr(file.find_last_of("/\\") + 1);
    std::string letters = lowerCase(file.substr(0, file.rfind('.')));
    std::ranges::replace_if(
        letters, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
    std::vector<std::string_view> words = split(letters, ' ');
    // The mark comes last, but for a size, a tile's number or the convention: `normal_hair_color` is no normal map.
    constexpr std::array kTrailers{"", "k", "gl", "ogl", "opengl", "dx", "directx", "map", "tex", "png", "jpg", "tga"};
    while (!words.empty() && std::ranges::count(kTrailers, words.back()) > 0) words.pop_back();
    if (words.empty()) return false;
    const std::string_view last = words.back();
    constexpr std::array kWords{"n", "nor", "norm", "nml", "ddn"};
    constexpr std::array kEndings{"nrm", "normal", "normals", "normalmap", "normalgl", "normaldx"};
    return (words.size() > 1 && std::ranges::count(kWords, last) > 0) ||
           std::ranges::any_of(kEndings, [&](const char* ending) { return last.ends_with(ending); });
}

} // namespace inkfrost
