#pragma once

#include <glm/vec3.hpp>

#include "renderer/ramp/RampFiles.h"
#include "renderer/support/ByteReader.h"

// What the readers of gradient and palette files share. All throw Error.
namespace inkfrost {

/// Hands out a text file's lines, trimmed, whatever ends them, leaving out a BOM and blank lines.
class LineReader {
public:
    explicit LineReader(std::string_view text);
    std::optional<std::string_view> next();
    /// Names the line last given.
    [[noreturn]] void fail(const std::string& cause) const;

private:
    std::string_view rest_;
    int line_ = 0;
};

/// Takes the next word from the front of `text`. Empty when there is none left.
std::string_view takeWord(std::string_view& text, std::string_view separators = " \t");
/// Short and printable, for quoting a file's text in a message.
std::string excerptOf(std::string_view text);
/// With no control characters, so that a name cannot break out of its line.
std::string singleLine(std::string_view text);

/// Equal bands. It is an error to have no colours.
NamedRamp paletteRamp(std::string name, const std::vector<Color>& colors);
/// It is an error to add more than a row has room for.
void addPaletteColor(std::vector<Color>& colors, glm::vec4 srgb);

/// Inks from 0 to 1, with no press profile.
glm::vec3 fromCmyk(glm::vec4 inks);
/// CIE L*a*b* under D50, as Adobe's files hold it: L from 0 to 100.
glm::vec3 fromCieLab(glm::vec3 lab);
/// Photoshop's colour record: a colour space and four 16-bit numbers. Nothing for a spot colour book.
std::optional<glm::vec3> readPhotoshopColor(ByteReader& reader);

} // namespace inkfrost
