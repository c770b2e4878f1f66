# What the editor and the import program share.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(inkfrost_import STATIC)
inkfrost_add_sources(inkfrost_import ${sources})
target_link_libraries(inkfrost_import PUBLIC Inkfrost::Renderer nlohmann_json::nlohmann_json)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
target_link_libraries(inkfrost_import PRIVATE PkgConfig::utf8proc)

# Only the program and the fuzzers link the readers, whose libraries can hang or abort on a bad file.
find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(TinyGLTF REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS program/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(inkfrost_readers STATIC)
inkfrost_add_sources(inkfrost_readers ${sources})
target_link_libraries(inkfrost_readers
    PUBLIC inkfrost_import
    PRIVATE assimp::assimp draco::draco TinyGLTF::TinyGLTF meshoptimizer::meshoptimizer Threads::Threads)

add_executable(inkfrost-import program/main.cpp)
target_link_libraries(inkfrost-import PRIVATE inkfrost_readers)
