#pragma once

#include <filesystem>
#include <string_view>

namespace inkfrost {

/// Writes all of `bytes` or leaves the old file as it was. Throws an Error that names the file and the cause.
void saveFile(const std::filesystem::path& file, std::string_view bytes);

} // namespace inkfrost
