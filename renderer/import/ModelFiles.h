#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace inkfrost {

/// Reads a model's file, or a companion of it, with text as UTF-8 that has no byte order mark. Throws Error.
std::string readModelFile(const std::filesystem::path& file, bool isModel = true);

/// Gives the bytes of a file that a model names, such as its `.mtl` or `.bin`, or null if it is not found.
/// They last until the model has been read.
using Companions = std::function<const std::string*(const std::string& name)>;

} // namespace inkfrost
