#pragma once

#include <QTemporaryDir>
#include <filesystem>
#include <string_view>

namespace inkfrost::testing {

/// A path in the source tree, such as "materials/classic/ramp.json".
std::filesystem::path sourcePath(std::string_view relative);

/// Keeps the settings, data and caches of this process and its children in that folder.
void useAsHome(const std::filesystem::path& folder);

/// A folder that is removed with all that is in it.
class ScratchFolder {
public:
    std::filesystem::path path(std::string_view relative = {}) const;
    /// Makes the folders on the way, and returns the file's path.
    std::filesystem::path write(std::string_view relative, std::string_view bytes) const;

private:
    QTemporaryDir folder_;
};

} // namespace inkfrost::testing
