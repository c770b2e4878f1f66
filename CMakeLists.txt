cmake_minimum_required(VERSION 3.21)
project(Inkfrost VERSION 0.1.0 DESCRIPTION "Toon and snow material editor" LANGUAGES C CXX)

option(INKFROST_EDITOR "Build the editor and the command line (needs Qt)" ON)
option(INKFROST_TESTS "Build the tests (needs the editor)" ON)
option(INKFROST_WERROR "Treat warnings as errors" OFF)
option(INKFROST_QUICK_BUILD "Optimise only the renderer, and use ccache and mold if present" OFF)

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)

add_subdirectory(renderer)
if(INKFROST_EDITOR)
    add_subdirectory(editor)
    if(INKFROST_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
