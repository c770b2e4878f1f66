# libFuzzer targets, which the `fuzz` preset builds. See docs/testing.md.
add_executable(fuzz_seeds Seeds.cpp ${PROJECT_SOURCE_DIR}/tests/renderer/ramp/AdobeFiles.cpp
    ${PROJECT_SOURCE_DIR}/tests/renderer/scene/files/ImageFixtures.cpp)
target_link_libraries(fuzz_seeds PRIVATE Inkfrost::Renderer PkgConfig::inkfrost_modules)
add_custom_command(TARGET fuzz_seeds POST_BUILD
    COMMAND fuzz_seeds ${PROJECT_SOURCE_DIR}/materials ${PROJECT_BINARY_DIR}/corpus VERBATIM)

add_library(json_mutator OBJECT json/TokenMutator.cpp)

function(inkfrost_fuzzer name source)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE Inkfrost::Renderer -fsanitize=fuzzer ${ARGN})
    add_dependencies(fuzz_${name} fuzz_seeds)
endfunction()

function(inkfrost_ramp_fuzzer format parser)
    inkfrost_fuzzer(${format} ramp/RampFuzzer.cpp ${ARGN})
    target_compile_definitions(fuzz_${format} PRIVATE RAMP_PARSER=${parser})
endfunction()

function(inkfrost_image_fuzzer format decoder)
    inkfrost_fuzzer(${format} image/ImageFuzzer.cpp)
    target_compile_definitions(fuzz_${format} PRIVATE IMAGE_DECODER=${decoder})
endfunction()

inkfrost_image_fuzzer(psd decodePsd)
inkfrost_image_fuzzer(dds decodeDds)
inkfrost_image_fuzzer(tiff decodeTiff)
inkfrost_fuzzer(exif image/ExifFuzzer.cpp)
inkfrost_fuzzer(mask image/MaskFuzzer.cpp)
inkfrost_fuzzer(obj model/ObjFuzzer.cpp inkfrost_readers)
inkfrost_fuzzer(gltf model/GltfFuzzer.cpp inkfrost_readers json_mutator)
inkfrost_fuzzer(headers model/HeaderFuzzer.cpp inkfrost_readers)
inkfrost_fuzzer(material json/MaterialFuzzer.cpp json_mutator)
inkfrost_fuzzer(stage json/StageFuzzer.cpp json_mutator)
inkfrost_ramp_fuzzer(inkramp parseInkramp json_mutator)
inkfrost_ramp_fuzzer(ggr parseGimpGradient)
inkfrost_ramp_fuzzer(gpl parseGimpPalette)
inkfrost_ramp_fuzzer(hex parseHexList)
inkfrost_ramp_fuzzer(grd parsePhotoshopGradients)
inkfrost_ramp_fuzzer(aco parsePhotoshopSwatches)
inkfrost_ramp_fuzzer(ase parseSwatchExchange)
