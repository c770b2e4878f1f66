# An outside project, built against the library as it is installed for Windows.
cmake_minimum_required(VERSION 3.21)
project(InkfrostOnWindows LANGUAGES CXX)

find_package(Inkfrost REQUIRED COMPONENTS Gltf)
add_executable(DrawModel DrawModel.cpp)
target_include_directories(DrawModel PRIVATE ../..)
target_link_libraries(DrawModel PRIVATE Inkfrost::Gltf)
