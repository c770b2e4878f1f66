find_package(nlohmann_json REQUIRED)
inkfrost_optimise("${INKFROST_EDITOR_LEVEL}")
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_AUTORCC ON)

# Every Qt target compiles with the same flags, so that all can share one precompiled header.
# Which folder may include which is in docs/architecture.md, and the link lines below follow it.
file(CONFIGURE OUTPUT Precompiled.cpp CONTENT "// Gives the precompiled header a source to belong to.\n")
add_library(inkfrost_qt STATIC ${CMAKE_CURRENT_BINARY_DIR}/Precompiled.cpp)
target_link_libraries(inkfrost_qt PUBLIC Inkfrost::Renderer nlohmann_json::nlohmann_json
    Qt6::Concurrent Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg Qt6::ShaderToolsPrivate)
target_compile_definitions(inkfrost_qt PUBLIC QT_NO_KEYWORDS INKFROST_VERSION="${PROJECT_VERSION}")
if(INKFROST_QUICK_BUILD)
    target_precompile_headers(inkfrost_qt PRIVATE <QtWidgets> <QtConcurrentRun> <filesystem> <glm/glm.hpp>)
endif()

function(inkfrost_use_qt target)
    target_link_libraries(${target} PUBLIC inkfrost_qt ${ARGN})
    if(INKFROST_QUICK_BUILD)
        target_precompile_headers(${target} REUSE_FROM inkfrost_qt)
    endif()
endfunction()

# A library of one folder; the other arguments are the folders that it uses.
function(inkfrost_editor_folder folder)
    inkfrost_sources(sources ${folder})
    file(GLOB resource_lists CONFIGURE_DEPENDS ${folder}/*.qrc)
    add_library(inkfrost_${folder} STATIC ${resource_lists})
    inkfrost_add_sources(inkfrost_${folder} ${sources})
    list(TRANSFORM ARGN PREPEND inkfrost_)
    inkfrost_use_qt(inkfrost_${folder} ${ARGN})
endfunction()

inkfrost_editor_folder(io import)
add_dependencies(inkfrost_io inkfrost-import)
find_package(GIF REQUIRED)
target_link_libraries(inkfrost_io PRIVATE GIF::GIF)
inkfrost_editor_folder(export io)
find_package(TinyGLTF REQUIRED)
target_link_libraries(inkfrost_export PRIVATE TinyGLTF::TinyGLTF)
inkfrost_editor_folder(cli io export)
inkfrost_editor_folder(document io)
inkfrost_editor_folder(widgets document)
inkfrost_editor_folder(graph widgets)
inkfrost_editor_folder(ramp widgets)
inkfrost_editor_folder(viewport widgets)
inkfrost_editor_folder(stage widgets)
inkfrost_editor_folder(library widgets)
inkfrost_editor_folder(masks widgets)
inkfrost_editor_folder(shell graph ramp masks viewport stage library export)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(inkfrost_widgets icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})

file(GLOB_RECURSE templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/export/*)
qt_add_resources(inkfrost_export templates PREFIX /export BASE ${PROJECT_SOURCE_DIR}/resources/export FILES ${templates})

find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR} REQUIRED)
set(chinese ${PROJECT_SOURCE_DIR}/resources/translations/zh_CN.ts)
add_custom_command(OUTPUT zh_CN.qm COMMAND ${LRELEASE} -silent ${chinese} -qm zh_CN.qm DEPENDS ${chinese})
qt_add_resources(inkfrost_io translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${CMAKE_CURRENT_BINARY_DIR}/zh_CN.qm)

qt_add_resources(inkfrost_cli schema PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/cli/material-frame.json ${PROJECT_SOURCE_DIR}/resources/schema/ramp.schema.json)

# The presets lie beside the program as they do once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/inkfrost)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/materials ${PROJECT_BINARY_DIR}/share/inkfrost/materials SYMBOLIC COPY_ON_ERROR)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/blender ${PROJECT_BINARY_DIR}/share/inkfrost/blender SYMBOLIC COPY_ON_ERROR)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/renderer/examples/winter.stage.json ${PROJECT_BINARY_DIR}/share/inkfrost/winter.stage.json
    SYMBOLIC COPY_ON_ERROR)

add_executable(inkfrost main.cpp)
inkfrost_use_qt(inkfrost inkfrost_shell inkfrost_cli)
if(WIN32)
    # A program either has a console or opens none. A prompt tries inkfrost.com first, so the commands print there.
    set_target_properties(inkfrost PROPERTIES WIN32_EXECUTABLE ON)
    set_property(SOURCE main.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)
    add_executable(inkfrost-console main.cpp)
    set_target_properties(inkfrost-console PROPERTIES OUTPUT_NAME inkfrost SUFFIX .com ARCHIVE_OUTPUT_NAME inkfrost-console)
    inkfrost_use_qt(inkfrost-console inkfrost_shell inkfrost_cli)
endif()
