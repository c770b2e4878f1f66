set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${INKFROST_WERROR}>:-Werror>)
    # GCC 12 reports overlaps that cannot happen in std::string's operator+ (GCC bug 105329).
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
    # Lets the optimiser inline our own functions in position-independent code, as it does in a program.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()

if(INKFROST_QUICK_BUILD)
    find_program(CCACHE ccache)
    if(CCACHE)
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
            CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
            CCACHE_DEPEND=1 CCACHE_INODECACHE=1 ${CCACHE})
    endif()
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold INKFROST_HAS_MOLD)
    if(INKFROST_HAS_MOLD AND NOT WIN32)
        add_link_options(-fuse-ld=mold)
    endif()
elseif(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

if(INKFROST_SANITIZE)
    # GCC's `undefined` leaves out the conversion of a huge number to an integer, which files can ask for.
    add_compile_options(-g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(INKFROST_FUZZ)
    add_compile_options(-O1 -fsanitize=fuzzer-no-link)
endif()

# Sets the optimisation level of the targets that follow in this folder. Empty leaves it to the build type.
macro(inkfrost_optimise level)
    if(NOT "${level}" STREQUAL "" AND NOT MSVC)
        add_compile_options(-O${level})
    endif()
endmacro()

# Lists the sources under the given folders into `result`.
function(inkfrost_sources result)
    set(patterns)
    foreach(folder ${ARGN})
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# Adds sources to a target. A unity build compiles INKFROST_UNIT_FILES of them at a time, and keeps folders apart,
# since file-local names are unique only within a folder.
function(inkfrost_add_sources target)
    target_sources(${target} PRIVATE ${ARGN})
    set_property(TARGET ${target} PROPERTY UNITY_BUILD_MODE GROUP)
    list(FILTER ARGN INCLUDE REGEX "\\.cpp$")
    foreach(source ${ARGN})
        cmake_path(GET source PARENT_PATH parent)
        cmake_path(GET parent FILENAME folder)
        list(LENGTH in_${folder} earlier)
        list(APPEND in_${folder} ${source})
        math(EXPR unit "${earlier} / ${INKFROST_UNIT_FILES}")
        set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${folder}${unit})
    endforeach()
endfunction()
