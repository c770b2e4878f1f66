# An outside project, built against the library that packaging/windows/cross.sh has installed.
cmake_minimum_required(VERSION 3.21)
project(InkfrostOnWindows LANGUAGES CXX)

find_package(Inkfrost REQUIRED)
add_executable(DrawPresets DrawPresets.cpp)
target_include_directories(DrawPresets PRIVATE ../..)
target_link_libraries(DrawPresets PRIVATE Inkfrost::Renderer)
