#pragma once

#include <algorithm>
#include <string_view>

namespace inkfrost {

inline bool isBlank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

/// Takes the first word off the text. Empty at its end.
inline std::string_view takeWord(std::string_view& text) {
    const auto blank = [](char letter) { return isBlank(letter); };
    const auto first = std::find_if_not(text.begin(), text.end(), blank);
    const auto last = std::find_if(first, text.end(), blank);
    text = {last, text.end()};
    return {first, last};
}

} // namespace inkfrost
