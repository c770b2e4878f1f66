set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME inkfrost-${PROJECT_VERSION}-windows-x64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Inkfrost)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Inkfrost)
set(CPACK_PACKAGE_EXECUTABLES inkfrost Inkfrost)
set(CPACK_NSIS_PACKAGE_NAME Inkfrost)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/inkfrost.ico)
set(CPACK_NSIS_MUI_UNIICON ${CPACK_NSIS_MUI_ICON})
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\inkfrost.exe]])
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
if(CMAKE_CROSSCOMPILING)
    # Debian's NSIS can make a 64-bit installer, which a Wine with no 32-bit half can run.
    set(CPACK_NSIS_DEFINES "Target amd64-unicode")
endif()

# Materials are JSON and models have owners already, so Inkfrost joins each type's "Open with" and takes none over.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\Inkfrost.File" "" "Inkfrost file"
    WriteRegStr SHCTX "Software\Classes\Inkfrost.File\DefaultIcon" "" "$INSTDIR\bin\inkfrost.exe,0"
    WriteRegStr SHCTX "Software\Classes\Inkfrost.File\shell\open\command" "" '"$INSTDIR\bin\inkfrost.exe" "%1"'
    WriteRegStr SHCTX "Software\Microsoft\Windows\CurrentVersion\App Paths\inkfrost.exe" "" "$INSTDIR\bin\inkfrost.exe"
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\Inkfrost.File"
    DeleteRegKey SHCTX "Software\Microsoft\Windows\CurrentVersion\App Paths\inkfrost.exe"
]])
foreach(extension json obj fbx gltf glb vrm dae ply stl pmx)
    set(entry "SHCTX \"Software\\Classes\\.${extension}\\OpenWithProgids\" Inkfrost.File")
    string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS "WriteRegStr ${entry} \"\"\n")
    string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "DeleteRegValue ${entry}\n")
endforeach()
# Tells Explorer that associations have changed.
foreach(commands CPACK_NSIS_EXTRA_INSTALL_COMMANDS CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS)
    string(APPEND ${commands} "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'\n")
endforeach()
