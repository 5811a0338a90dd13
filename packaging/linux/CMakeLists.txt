set(data ${CMAKE_INSTALL_DATADIR})
install(FILES org.lian.Lian.desktop DESTINATION ${data}/applications)
install(FILES org.lian.Lian.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME org.lian.Lian.xml)
install(FILES lian.6 lian-cli.6 pbrain-lian.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
foreach(size 16 24 32 48 64 128 256 512)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/lian-${size}.png
        DESTINATION ${data}/icons/hicolor/${size}x${size}/apps
        RENAME lian.png)
endforeach()

set(doc ${data}/doc/lian)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc} RENAME copyright)
install(FILES changelog ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.zh_CN.md
    ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${doc})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)
set(doc ${data}/doc/lian-server)
install(TARGETS lian-server)
install(FILES server/lian-server.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES server/lian-server.service DESTINATION lib/systemd/system)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc} RENAME copyright)
install(FILES changelog ${PROJECT_SOURCE_DIR}/docs/guide/server.md DESTINATION ${doc})

set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_PACKAGE_NAME lian)
# Debian demands an address. The project has none, so this one is from a reserved domain.
set(CPACK_PACKAGE_CONTACT "The Lian authors <authors@lian.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "two classic board games, Link and Gomoku")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/dist)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/DebianLayout.cmake)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME lian)
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION
"In Link, equal tiles are joined by a path of at most two turns, and every deal
can be won. Gomoku is five in a row, with Renju and other rules, against a
friend or nine levels of computer.")
# What is loaded at run time, which dpkg-shlibdeps cannot see.
string(JOIN ", " CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS
    qt6-qpa-plugins qt6-translations-l10n hicolor-icon-theme shared-mime-info
    fonts-dejavu-core fonts-noto-color-emoji "fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_RECOMMENDS "ca-certificates, qt6-wayland")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME lian-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_SOURCE lian)
set(CPACK_DEBIAN_SERVER_DESCRIPTION
"This package has the server, which keeps private, encrypted rooms in which
players meet over the internet. It needs no screen and no configuration.")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA
    ${CMAKE_CURRENT_SOURCE_DIR}/server/postinst ${CMAKE_CURRENT_SOURCE_DIR}/server/prerm)
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
