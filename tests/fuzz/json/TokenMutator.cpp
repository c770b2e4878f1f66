// Nearly every change to random bytes breaks JSON's syntax, and so tries only the JSON library. Most of these
// changes replace one whole string, number or word instead.
#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t maxSize);

namespace {

constexpr std::array<std::string_view, 26> kOddValues{"0",
                                                      "-0.0",
                                                      "-1",
                                                      "0.5",
                                                      "1e-45",
                                                      "1e-7",
                                                      "1e6",
                                                      "3e38",
                                                      "-3e38",
                                                      "1e39",
                                                      "4294967296",
                                                      "null",
                                                      "true",
                                                      "{}",
                                                      "[]",
                                                      "[0, 0]",
                                                      "[0, 0, 0]",
                                                      "[3e38, -3e38, 1e-30]",
                                                      R"("")",
                                                      R"(" ")",
                                                      R"("\u0000")",
                                                      R"("雪 */")",
                                                      R"("..")",
                                                      R"("/")",
                                                      R"("C:\\a\\..\\b ")",
                                                      R"("./Cube")"};

// This is no part of what is tried, so it should not steer the fuzzer or slow it.
[[clang::no_sanitize("coverage", "address", "undefined")]] std::vector<std::string_view> tokensOf(const char* text,
                                                                                                  const char* end) {
    std::vector<std::string_view> tokens;
    while (text < end) {
        const char* start = text++;
        if (*start == '"') {
            while (text < end && *text != '"') text += *text == '\\' && text + 1 < end ? 2 : 1;
            if (text < end) tokens.emplace_back(start, ++text);
        } else if (*start == '-' || std::isalnum(static_cast<unsigned char>(*start)) != 0) {
            while (text<end&& * text> ' ' && *text != ',' && *text != ']' && *text != '}') ++text;
            tokens.emplace_back(start, text);
        }
    }
    return tokens;
}

std::string withLettersChanged(std::string_view token) {
    const bool quoted = token.starts_with('"');
    std::string letters(quoted ? token.substr(1, token.size() - 2) : token);
    const std::size_t size = letters.size();
    letters.resize(size + 16);
    letters.resize(LLVMFuzzerMutate(letters.data(), size, letters.size()));
    return quoted ? '"' + letters + '"' : letters;
}

} // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t maxSize, unsigned seed) {
    std::mt19937 random(seed);
    const std::vector<std::string_view> tokens = tokensOf(data, data + size);
    const std::uint32_t way = random() % 4;
    if (tokens.empty() || way == 0) return LLVMFuzzerMutate(data, size, maxSize);

    const std::string_view old = tokens[random() % tokens.size()];
    std::string text(data, size);
    text.replace(old.data() - data, old.size(),
                 way == 1   ? std::string(tokens[random() % tokens.size()])
                 : way == 2 ? std::string(kOddValues[random() % kOddValues.size()])
                            : withLettersChanged(old));
    return text.copy(data, maxSize);
}
