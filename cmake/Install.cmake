# What is installed, in two components: `library` for programmers, and `editor` for artists.
include(CMakePackageConfigHelpers)

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(generated ${PROJECT_BINARY_DIR}/packaging)
set(INKFROST_RELEASE_DATE 2026-12-25)
# The project has no address of its own. Whoever publishes packages gives these.
set(INKFROST_HOMEPAGE "" CACHE STRING "The packages' home page")
set(INKFROST_MAINTAINER "The Inkfrost contributors" CACHE STRING "Who answers for the packages, as NAME <ADDRESS>")
set(INKFROST_APP_ID inkfrost CACHE STRING "The program's id, as a reversed domain name")

find_package(glfw3 3.3 QUIET)
if(glfw3_FOUND AND PROJECT_IS_TOP_LEVEL AND NOT INKFROST_FUZZ)
    add_subdirectory(renderer/examples)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Inkfrost)
set(library_docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/libinkfrost-dev)
install(TARGETS inkfrost_renderer EXPORT InkfrostTargets)
install(DIRECTORY renderer/include/inkfrost TYPE INCLUDE)
install(EXPORT InkfrostTargets NAMESPACE Inkfrost:: DESTINATION ${config_folder})
if(TARGET inkfrost_gltf)
    install(TARGETS inkfrost_gltf inkfrost_import EXPORT InkfrostGltfTargets)
    install(EXPORT InkfrostGltfTargets NAMESPACE Inkfrost:: DESTINATION ${config_folder})
endif()
write_basic_package_version_file(${generated}/InkfrostConfigVersion.cmake COMPATIBILITY SameMajorVersion)
configure_file(cmake/InkfrostConfig.cmake.in ${generated}/InkfrostConfig.cmake @ONLY)
install(FILES ${generated}/InkfrostConfig.cmake ${generated}/InkfrostConfigVersion.cmake DESTINATION ${config_folder})
install(FILES docs/library.md docs/licences.md packaging/copyright DESTINATION ${library_docs})
install(FILES docs/images/snowfall.png DESTINATION ${library_docs}/images)
install(FILES renderer/examples/CMakeLists.txt renderer/examples/Snowfall.cpp renderer/examples/Character.cpp
    renderer/examples/Winter.cpp renderer/examples/winter.stage.json
    materials/snow/fresh-snow.json materials/snow/deep-winter.json
    DESTINATION ${library_docs}/examples)

if(INKFROST_EDITOR)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
    # Each installs the programs and what only that system needs, and sets `data`.
    if(APPLE)
        include(${packaging}/macos/Install.cmake)
    elseif(WIN32)
        include(${packaging}/windows/Install.cmake)
    else()
        include(${packaging}/linux/Install.cmake)
    endif()
    # The program finds its presets from its own folder, at ../share/inkfrost/materials.
    install(DIRECTORY materials resources/schema resources/blender DESTINATION ${data}/inkfrost
        PATTERN __pycache__ EXCLUDE)
    install(FILES renderer/examples/winter.stage.json DESTINATION ${data}/inkfrost)
    install(DIRECTORY docs DESTINATION ${data}/doc/inkfrost)
    install(FILES README.md packaging/copyright DESTINATION ${data}/doc/inkfrost OPTIONAL)
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(${packaging}/Packages.cmake)
endif()
