# What the editor, the import program and the library's Gltf component share.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(inkfrost_import STATIC)
set_target_properties(inkfrost_import PROPERTIES EXPORT_NAME ImportDetail)
inkfrost_add_sources(inkfrost_import ${sources})
pkg_check_modules(inkfrost_utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
target_link_libraries(inkfrost_import
    PUBLIC Inkfrost::Renderer $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
    PRIVATE PkgConfig::inkfrost_utf8proc meshoptimizer::meshoptimizer)

find_package(draco REQUIRED)
find_package(TinyGLTF REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS gltf/*.cpp)
add_library(inkfrost_gltf STATIC)
add_library(Inkfrost::Gltf ALIAS inkfrost_gltf)
set_target_properties(inkfrost_gltf PROPERTIES EXPORT_NAME Gltf)
inkfrost_add_sources(inkfrost_gltf ${sources})
target_link_libraries(inkfrost_gltf
    PUBLIC inkfrost_import
    PRIVATE draco::draco TinyGLTF::TinyGLTF meshoptimizer::meshoptimizer)

if(NOT INKFROST_EDITOR AND NOT INKFROST_FUZZ)
    return()
endif()

# Only the program and the fuzzers link the other readers, whose library can hang or abort on a bad file.
find_package(assimp REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS program/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(inkfrost_readers STATIC)
inkfrost_add_sources(inkfrost_readers ${sources})
target_link_libraries(inkfrost_readers
    PUBLIC inkfrost_gltf
    PRIVATE assimp::assimp meshoptimizer::meshoptimizer Threads::Threads)

add_executable(inkfrost-import program/main.cpp)
target_link_libraries(inkfrost-import PRIVATE inkfrost_readers)
