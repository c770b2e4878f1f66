set(here ${CMAKE_CURRENT_LIST_DIR})
set(data share)

# Libraries from outside the system's folders, such as a Qt of one's own, must still be found once installed.
set_target_properties(inkfrost inkfrost-import PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS inkfrost inkfrost-import DESTINATION bin)

# AppStream refuses an entry with no home page.
if(INKFROST_HOMEPAGE)
    configure_file(${here}/metainfo.xml.in ${generated}/${INKFROST_APP_ID}.metainfo.xml @ONLY)
    install(FILES ${generated}/${INKFROST_APP_ID}.metainfo.xml DESTINATION share/metainfo)
endif()
install(FILES ${here}/inkfrost.desktop DESTINATION share/applications)
install(FILES ${here}/mime.xml DESTINATION share/mime/packages RENAME inkfrost.xml)
install(FILES resources/icons/inkfrost.svg DESTINATION share/icons/hicolor/scalable/apps)

add_custom_command(OUTPUT ${generated}/inkfrost.1
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:inkfrost> -DOUTPUT=${generated}/inkfrost.1
            -DVERSION=${PROJECT_VERSION} -DDATE=${INKFROST_RELEASE_DATE} -P ${here}/ManPage.cmake
    DEPENDS inkfrost ${here}/ManPage.cmake ${here}/inkfrost.1.in VERBATIM)
add_custom_target(inkfrost_manual ALL DEPENDS ${generated}/inkfrost.1)
install(FILES ${generated}/inkfrost.1 ${here}/inkfrost-import.1 DESTINATION share/man/man1)
