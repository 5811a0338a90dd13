# Run by CPack on each package's files: what Debian's policy wants beyond `cmake --install`.

file(GLOB roots ${CPACK_TEMPORARY_DIRECTORY}/*/usr)
foreach(usr ${roots})
    file(RENAME ${usr}/bin ${usr}/games)
    if(EXISTS ${usr}/lib/systemd)
        file(RENAME ${usr}/lib ${usr}/../lib) # Where Debian 12 keeps units.
    endif()

    file(GLOB texts ${usr}/share/man/man6/*.6 ${usr}/share/doc/*/changelog)
    execute_process(COMMAND gzip --best --no-name ${texts} COMMAND_ERROR_IS_FATAL ANY)
    # Whatever the builder's umask.
    execute_process(COMMAND chmod -R u=rwX,go=rX ${usr}/.. COMMAND_ERROR_IS_FATAL ANY)
endforeach()
