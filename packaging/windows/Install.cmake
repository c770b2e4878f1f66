set(here ${CMAKE_CURRENT_LIST_DIR})
set(data share)
set(programs inkfrost inkfrost-console inkfrost-import)

enable_language(RC)
configure_file(${here}/inkfrost.rc.in ${generated}/inkfrost.rc @ONLY)
add_library(inkfrost_icon OBJECT ${generated}/inkfrost.rc)
foreach(program ${programs})
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:inkfrost_icon>)
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()

install(TARGETS ${programs} DESTINATION bin)
install(FILES $<TARGET_RUNTIME_DLLS:inkfrost> DESTINATION bin)
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION bin/platforms)
find_file(QT_IN_CHINESE qtbase_zh_CN.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/share/qt6/translations)
install(FILES ${QT_IN_CHINESE} DESTINATION bin/translations)
file(CONFIGURE OUTPUT ${generated}/qt.conf CONTENT "[Paths]\nPrefix = .\n")
install(FILES ${generated}/qt.conf DESTINATION bin)
# The licences of what libraries.sh has built.
install(DIRECTORY ${QT6_INSTALL_PREFIX}/share/carried DESTINATION share/doc/inkfrost OPTIONAL)

if(MSVC)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT editor)
    include(InstallRequiredSystemLibraries)
else()
    install(DIRECTORY ${QT6_INSTALL_PREFIX}/bin/ DESTINATION bin FILES_MATCHING PATTERN lib*.dll)
endif()
