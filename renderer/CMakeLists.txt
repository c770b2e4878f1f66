find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
# The installed InkfrostConfig.cmake asks for the same modules.
set(INKFROST_MODULES epoxy spng libwebpdemux libwebp libtiff-4>=4.5 OpenEXR minizip CACHE INTERNAL "")
pkg_check_modules(inkfrost_modules REQUIRED IMPORTED_TARGET GLOBAL ${INKFROST_MODULES})
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

inkfrost_optimise("${INKFROST_RENDERER_LEVEL}")

set(resource_root ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${resource_root}/nodes/* ${resource_root}/shaders/*
    ${PROJECT_SOURCE_DIR}/materials/*.json)
add_custom_command(OUTPUT Embedded.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${resource_root} -DOUTPUT=Embedded.cpp -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${embedded} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

add_library(inkfrost_renderer STATIC ${CMAKE_CURRENT_BINARY_DIR}/Embedded.cpp)
add_library(Inkfrost::Renderer ALIAS inkfrost_renderer)
set_target_properties(inkfrost_renderer PROPERTIES EXPORT_NAME Renderer)
inkfrost_sources(sources support ramp mask material shadergen scene gl)
inkfrost_add_sources(inkfrost_renderer ${sources})
target_compile_features(inkfrost_renderer PUBLIC cxx_std_20)
target_include_directories(inkfrost_renderer
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(inkfrost_renderer SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(inkfrost_renderer
    PUBLIC glm::glm
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> meshoptimizer::meshoptimizer
            PkgConfig::inkfrost_modules Threads::Threads)
if(WIN32)
    target_link_libraries(inkfrost_renderer PRIVATE opengl32 gdi32)
elseif(APPLE)
    target_link_libraries(inkfrost_renderer PRIVATE "-framework OpenGL")
endif()
if(INKFROST_QUICK_BUILD)
    target_precompile_headers(inkfrost_renderer PRIVATE
        <algorithm> <filesystem> <functional> <map> <memory> <optional> <unordered_map> <variant> <vector>
        <glm/glm.hpp> <nlohmann/json.hpp>)
endif()

if(INKFROST_GLTF OR INKFROST_EDITOR OR INKFROST_FUZZ)
    add_subdirectory(import)
endif()
