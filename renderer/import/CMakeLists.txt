# What the editor and the import program share. Only the program links assimp, which can hang or abort on a bad file.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(inkfrost_import STATIC ${sources})
target_link_libraries(inkfrost_import PUBLIC Inkfrost::Renderer nlohmann_json::nlohmann_json)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
target_link_libraries(inkfrost_import PRIVATE PkgConfig::utf8proc)

find_package(assimp REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS program/*.cpp)
add_executable(inkfrost-import ${sources})
target_link_libraries(inkfrost-import PRIVATE inkfrost_import assimp::assimp meshoptimizer::meshoptimizer Threads::Threads)
