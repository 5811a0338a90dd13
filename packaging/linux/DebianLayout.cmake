# Run by CPack on the installed files: what Debian's policy wants beyond `cmake --install`.

set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
file(RENAME ${usr}/bin ${usr}/games)

file(GLOB manuals ${usr}/share/man/man6/*.6)
execute_process(COMMAND gzip --best --no-name ${manuals} ${usr}/share/doc/lian/changelog
    COMMAND_ERROR_IS_FATAL ANY)
# Whatever the builder's umask.
execute_process(COMMAND chmod -R u=rwX,go=rX ${usr} COMMAND_ERROR_IS_FATAL ANY)
