#pragma once

#include <map>
#include <string>
#include <string_view>

namespace inkfrost {

/// How a language spells the nodes' GLSL subset, word by word.
struct Dialect {
    /// `WORD/N` is that word when it is called with N arguments.
    std::map<std::string_view, std::string_view> words;
    /// Ends the names that a function's author chose, so that none is a keyword, macro or property of an engine's.
    std::string_view suffix;

    /// `arguments` is 0 unless the word is called.
    std::string spelled(const std::string& word, int arguments = 0) const;
};

/// GLSL serves from 3.30 and ES 3.00 up.
extern const Dialect kGlsl, kHlsl, kGodot3, kGodot4;

} // namespace inkfrost
