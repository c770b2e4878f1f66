set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Conform.cmake)
set(CPACK_INKFROST_RELEASE_DATE ${INKFROST_RELEASE_DATE})
# Each package's description then starts with a summary of its own.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME inkfrost)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_EDITOR_DESCRIPTION "editor of toon and snow materials for games
Game artists wire a look from nodes, paint its light straight onto their own
model, and export it to Godot, Unity, three.js or glTF. A library of presets
comes with it, and its command line renders and exports with no display.")
# dpkg-shlibdeps finds what the programs link. Listed here is what they load as they run: Qt's X11, image and SVG
# plug-ins, OpenGL through libepoxy, Mesa's drivers and the window's fonts.
set(CPACK_DEBIAN_EDITOR_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS
    "qt6-qpa-plugins, libqt6svg6, libegl1, libgl1, libgl1-mesa-dri, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_EDITOR_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n")
set(CPACK_DEBIAN_EDITOR_PACKAGE_SUGGESTS "fonts-noto-cjk, blender")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libinkfrost-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "renderer of Inkfrost's materials - development files
A C++20 static library that draws Inkfrost's toon and snow materials in a
game's own OpenGL 4.1 context, with its headers, CMake package and an example.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libglm-dev, libmeshoptimizer-dev, libepoxy-dev, zlib1g-dev, pkgconf, \
libspng-dev, libwebp-dev, libtiff-dev, libopenexr-dev, libminizip-dev")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SUGGESTS "inkfrost, libglfw3-dev, libdraco-dev, libtinygltf-dev, libutf8proc-dev")
