# Untried: see docs/packaging.md.
set(data share)

install(TARGETS inkfrost inkfrost-import RUNTIME_DEPENDENCY_SET inkfrost_dlls DESTINATION bin)
install(RUNTIME_DEPENDENCY_SET inkfrost_dlls DESTINATION bin
    PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" "^[Qq]t6"
    POST_EXCLUDE_REGEXES "[Ss]ystem32")
set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT editor)
include(InstallRequiredSystemLibraries)

find_package(Qt6 REQUIRED COMPONENTS Core)
install(CODE [[
    execute_process(COMMAND "$<TARGET_FILE:Qt6::windeployqt>" --no-translations --no-compiler-runtime
        "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/inkfrost.exe" COMMAND_ERROR_IS_FATAL ANY)
]])
