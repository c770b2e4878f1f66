#pragma once

#include <QStandardPaths>
#include <filesystem>

// Where the user's own things are kept: in the system's places, or all in the folder that INKFROST_HOME names.
namespace inkfrost {

/// For one of Qt's data or cache locations.
std::filesystem::path userFolder(QStandardPaths::StandardLocation location);
/// Must come before the first QSettings is made.
void placeSettings();

} // namespace inkfrost
