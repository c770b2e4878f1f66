#pragma once

#include <filesystem>
#include <vector>

// The materials, stages and models that were last used, newest first. All windows share them through the settings.
namespace inkfrost {

std::vector<std::filesystem::path> recentFiles();
void noteRecentFile(const std::filesystem::path& file);
void clearRecentFiles();

} // namespace inkfrost
