# Untried: nobody has built Lian on a Mac.

set(icon ${CMAKE_CURRENT_BINARY_DIR}/lian.icns)
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND sips -s format icns ${PROJECT_SOURCE_DIR}/resources/icons/lian-512.png --out ${icon})
target_sources(lian PRIVATE ${icon})
set_source_files_properties(${icon} TARGET_DIRECTORY lian PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
set_target_properties(lian PROPERTIES
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
configure_file(Info.plist.in Info.plist @ONLY)
