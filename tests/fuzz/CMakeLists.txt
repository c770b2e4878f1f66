# libFuzzer targets. This is a project of its own, as it needs Clang and sanitisers throughout:
#   cmake -S tests/fuzz -B build-fuzz -G Ninja -DCMAKE_CXX_COMPILER=clang++ && ninja -C build-fuzz
#   build-fuzz/fuzz_ramp_ggr -max_total_time=600 build-fuzz/seeds/ggr
cmake_minimum_required(VERSION 3.21)
project(InkfrostFuzzers LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(root ${PROJECT_SOURCE_DIR}/../..)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
add_compile_options(-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=address,undefined)

file(GLOB sources CONFIGURE_DEPENDS ${root}/renderer/support/*.cpp ${root}/renderer/ramp/*.cpp)
add_library(fuzzed_ramps STATIC ${sources} ${root}/renderer/scene/ImageDecoding.cpp ${root}/renderer/scene/PngEncoding.cpp)
set_target_properties(fuzzed_ramps PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(fuzzed_ramps PUBLIC ${root} ${root}/renderer/include PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(fuzzed_ramps PUBLIC glm::glm nlohmann_json::nlohmann_json ZLIB::ZLIB)

add_executable(ramp_seeds ramp/RampSeeds.cpp ${root}/tests/renderer/ramp/AdobeFiles.cpp)
target_link_libraries(ramp_seeds PRIVATE fuzzed_ramps)
add_custom_command(TARGET ramp_seeds POST_BUILD COMMAND ramp_seeds ${PROJECT_BINARY_DIR}/seeds)

function(inkfrost_ramp_fuzzer format parser)
    add_executable(fuzz_ramp_${format} ramp/RampFuzzer.cpp)
    target_compile_definitions(fuzz_ramp_${format} PRIVATE RAMP_PARSER=${parser})
    target_link_libraries(fuzz_ramp_${format} PRIVATE fuzzed_ramps -fsanitize=fuzzer)
endfunction()

inkfrost_ramp_fuzzer(ggr parseGimpGradient)
inkfrost_ramp_fuzzer(gpl parseGimpPalette)
inkfrost_ramp_fuzzer(hex parseHexList)
inkfrost_ramp_fuzzer(grd parsePhotoshopGradients)
inkfrost_ramp_fuzzer(aco parsePhotoshopSwatches)
inkfrost_ramp_fuzzer(ase parseSwatchExchange)
inkfrost_ramp_fuzzer(inkramp parseInkramp)
