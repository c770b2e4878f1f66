#pragma once

#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>

#include "renderer/support/Text.h"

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

/// Takes a number off the text, and spells it less `origin`, after the same blanks.
inline std::string takeMovedNumber(std::string_view& text, double origin) {
    const char* start = text.data();
    const std::string_view word = takeWord(text);
    double value = 0;
    std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), word.data() + word.size(), value);
    return std::string(start, word.data()) + numberText(static_cast<float>(value - origin));
}

} // namespace inkfrost
