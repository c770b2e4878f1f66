# A project that knows Inkfrost only as an installed package. It and Consumer.cpp are release 1's, and are never edited.
cmake_minimum_required(VERSION 3.21)
project(Consumer LANGUAGES CXX)

find_package(Inkfrost 0.1 REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
add_executable(consumer Consumer.cpp)
target_link_libraries(consumer PRIVATE Inkfrost::Renderer OpenGL::OpenGL OpenGL::EGL)

find_package(glfw3 REQUIRED)
add_executable(from_manual ${FROM_MANUAL})
target_link_libraries(from_manual PRIVATE Inkfrost::Renderer glfw OpenGL::GL)

add_subdirectory(${EXAMPLES} examples)
