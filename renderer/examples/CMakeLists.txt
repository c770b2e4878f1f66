# Builds as part of Inkfrost, or on its own against the installed library.
cmake_minimum_required(VERSION 3.21)
project(InkfrostExamples LANGUAGES CXX)

if(TARGET Inkfrost::Renderer)
    set(material ${Inkfrost_SOURCE_DIR}/materials/snow/fresh-snow.json)
else()
    find_package(Inkfrost REQUIRED OPTIONAL_COMPONENTS Gltf)
    set(material ${CMAKE_CURRENT_SOURCE_DIR}/fresh-snow.json)
endif()
find_package(glfw3 3.3 REQUIRED)

add_executable(snowfall Snowfall.cpp)
target_link_libraries(snowfall PRIVATE Inkfrost::Renderer glfw)
set_property(TARGET snowfall PROPERTY COMPILE_DEFINITIONS SNOW_MATERIAL="${material}")

add_executable(winter Winter.cpp)
target_link_libraries(winter PRIVATE Inkfrost::Renderer glfw)

if(TARGET Inkfrost::Gltf)
    add_executable(character Character.cpp)
    target_link_libraries(character PRIVATE Inkfrost::Gltf glfw)
endif()
