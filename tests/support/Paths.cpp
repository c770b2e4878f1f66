#include "tests/support/Paths.h"

#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "editor/io/UserFolders.h"
#include "renderer/support/Files.h"

namespace inkfrost::testing {

std::filesystem::path sourcePath(std::string_view relative) {
    return fullPath(fromUtf8(INKFROST_SOURCE_DIR)) / fromUtf8(relative);
}

void useAsHome(const std::filesystem::path& folder) {
#ifdef _WIN32
    _wputenv_s(L"INKFROST_HOME", folder.c_str());
#else
    qputenv("INKFROST_HOME", folder.c_str());
#endif
    placeSettings();
}

std::filesystem::path ScratchFolder::path(std::string_view relative) const {
    return toPath(folder_.path()) / fromUtf8(relative);
}

std::filesystem::path ScratchFolder::write(std::string_view relative, std::string_view bytes) const {
    std::filesystem::path file = path(relative);
    std::filesystem::create_directories(file.parent_path());
    saveFile(file, bytes);
    return file;
}

} // namespace inkfrost::testing
