#pragma once

#include <filesystem>
#include <vector>

// The materials, stages and models that were last used, newest first. All windows share them through the settings.
namespace inkfrost {

/// Models have a list of their own, as saving a few materials would push them off the other.
enum class Recent { Files, Models };

std::vector<std::filesystem::path> recentFiles(Recent list = Recent::Files);
void noteRecentFile(const std::filesystem::path& file, Recent list = Recent::Files);
void clearRecentFiles(Recent list = Recent::Files);

} // namespace inkfrost
