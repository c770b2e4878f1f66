# CPack runs this on the staged files, to add what Debian's policy asks for and a plain install has no use for.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()

execute_process(COMMAND date --utc --rfc-email --date ${CPACK_INKFROST_RELEASE_DATE}
    OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
file(GLOB doc_folders ${CPACK_TEMPORARY_DIRECTORY}/*/usr/share/doc/*)
file(GLOB to_compress ${CPACK_TEMPORARY_DIRECTORY}/*/usr/share/man/man1/*)
foreach(folder ${doc_folders})
    get_filename_component(package ${folder} NAME)
    file(WRITE ${folder}/changelog "${package} (${CPACK_PACKAGE_VERSION}) stable; urgency=medium\n\n"
        "  * Inkfrost ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}")
    list(APPEND to_compress ${folder}/changelog)
endforeach()
execute_process(COMMAND gzip -9n ${to_compress} COMMAND_ERROR_IS_FATAL ANY)
# Whatever the builder's umask was.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
