# Each program gets the icon, its version and the manifest.
foreach(entry "lian;Lian" "lian-cli;Lian's console" "pbrain-lian;Lian's Gomoku engine")
    list(POP_FRONT entry program description)
    configure_file(program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endforeach()

# With another Qt than that of build-qt.sh, use windeployqt after installing.
set(qt ${QT6_INSTALL_PREFIX})
if(NOT EXISTS ${qt}/sources.txt)
    return()
endif()

# The programs' folder holds all that they need, and is what the installer and the zip contain.
set(folder ${CMAKE_INSTALL_BINDIR})
foreach(module Core Gui Widgets Network Multimedia)
    install(FILES $<TARGET_FILE:Qt6::${module}> DESTINATION ${folder})
endforeach()
install(FILES ${qt}/plugins/platforms/qwindows.dll DESTINATION ${folder}/plugins/platforms)
install(FILES ${qt}/plugins/tls/qopensslbackend.dll DESTINATION ${folder}/plugins/tls)
install(FILES ${qt}/bin/libcrypto-3-x64.dll ${qt}/bin/libssl-3-x64.dll qt.conf DESTINATION ${folder})

foreach(library libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}.dll
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${path} DESTINATION ${folder})
endforeach()

foreach(language en ja zh_CN zh_TW)
    install(FILES ${qt}/translations/qtbase_${language}.qm DESTINATION ${folder}/translations)
endforeach()

file(READ ${qt}/sources.txt qt_sources)
configure_file(NOTICES.txt.in NOTICES.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/NOTICES.txt DESTINATION ${folder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${folder} RENAME LICENSE.txt)
install(DIRECTORY ${qt}/licenses DESTINATION ${folder})
foreach(package gcc-mingw-w64-base mingw-w64-common)
    install(FILES /usr/share/doc/${package}/copyright
        DESTINATION ${folder}/licenses RENAME ${package}.txt)
endforeach()

configure_file(Package.cmake.in ${PROJECT_BINARY_DIR}/Package.cmake @ONLY)
