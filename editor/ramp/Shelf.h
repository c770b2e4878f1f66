#pragma once

#include "renderer/ramp/RampFiles.h"

namespace inkfrost {

struct ShelfRamp {
    NamedRamp named;
    /// Empty unless it is one of the user's own.
    std::filesystem::path file;
};

std::vector<ShelfRamp> builtInShelf();

/// Any ramp file in this folder is on the user's shelf.
std::filesystem::path userShelfFolder();
/// Sorted by file name. The messages of files that cannot be read are added to `faults`.
std::vector<ShelfRamp> readShelf(const std::filesystem::path& folder, std::vector<std::string>& faults);
/// Never replaces a ramp that is there. Throws Error.
void addToShelf(const std::filesystem::path& folder, const NamedRamp& ramp);

/// A ramp's name as part of a file's, with nothing that a file system would read as more than a name.
std::string fileStemFor(const std::string& name);

} // namespace inkfrost
