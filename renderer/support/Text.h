#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// None of these depends on the locale.
namespace inkfrost {

std::string_view trimmed(std::string_view text);
/// Only ASCII letters change.
std::string lowerCase(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
/// In double quotes, for messages.
std::string inQuotes(std::string_view text);

/// A finite number that fills the text, but for spaces around it.
std::optional<float> parseNumber(std::string_view text);
/// The shortest text that reads back as the same float.
std::string numberText(float number);

} // namespace inkfrost
