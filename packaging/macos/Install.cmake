# Untried: see docs/packaging.md. The bundle is put together here, so that the build tree is alike on every system.
set(contents Inkfrost.app/Contents)
set(data ${contents}/Resources)

set_target_properties(inkfrost inkfrost-import PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS inkfrost inkfrost-import DESTINATION ${contents}/MacOS)
configure_file(${CMAKE_CURRENT_LIST_DIR}/Info.plist.in ${generated}/Info.plist @ONLY)
install(FILES ${generated}/Info.plist DESTINATION ${contents})

find_package(Qt6 REQUIRED COMPONENTS Core)
install(CODE [[
    set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Inkfrost.app")
    # A bundle keeps its data in Resources, and the program looks for it in ../share.
    file(CREATE_LINK Resources "${bundle}/Contents/share" SYMBOLIC)
    execute_process(COMMAND "$<TARGET_FILE:Qt6::macdeployqt>" "${bundle}"
        "-executable=${bundle}/Contents/MacOS/inkfrost-import" COMMAND_ERROR_IS_FATAL ANY)
]])
