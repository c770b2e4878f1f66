#pragma once

#include <inkfrost/Ramp.h>

namespace inkfrost {

struct NamedRamp {
    std::string name;
    Ramp ramp;
};

/// What a gradient, palette or image file holds.
struct RampFile {
    /// At least one.
    std::vector<NamedRamp> ramps;
    /// What had to be left out, for the user to read.
    std::vector<std::string> notes;
    /// For an image: how many pixels thick the strip was, and whether it had 16 bits a channel.
    int thickness = 0;
    bool sixteenBit = false;
};

/// In lower case, with their dots.
const std::vector<std::string>& readableRampExtensions();
const std::vector<std::string>& writableRampExtensions();

/// The extension gives the format. A ramp with no name of its own takes the file's. Throws Error.
RampFile loadRampFile(const std::filesystem::path& file);
/// Pasted text: our own JSON, a GIMP gradient or palette, or a hex list. Throws Error.
RampFile parseRampText(std::string_view text);

struct RampWriting {
    /// Of a PNG; and how many colours stand for a fade in a palette. 0 means an image ramp's own width, or else 256.
    int width = 0;
    /// Of a PNG. 0 means a line for each row, or as many as blended rows need.
    int height = 0;
    bool sixteenBit = false;
};

/// Whether a file of this name holds all of a ramp's rows, not just the first.
bool holdsRows(const std::filesystem::path& file);
/// The bytes of a file of this name. Throws Error.
std::string encodeRampFile(const NamedRamp& ramp, const std::filesystem::path& file, const RampWriting& options = {});

} // namespace inkfrost
