lian_add_app_library(lian_base LIBRARIES lian_core)

# The catalogues of one language are released as one file.
foreach(language en zh_CN zh_TW ja)
    file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*_${language}.ts)
    set(released ${CMAKE_CURRENT_BINARY_DIR}/lian_${language}.qm)
    add_custom_command(OUTPUT ${released}
        COMMAND Qt6::lrelease -silent ${catalogues} -qm ${released}
        DEPENDS ${catalogues}
        VERBATIM)
    list(APPEND released_files ${released})
endforeach()

qt_add_resources(lian_base translations
    PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${released_files})
