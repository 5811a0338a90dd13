lian_add_program(lian FOLDER desktop LIBRARIES lian_ui)
# On Windows Qt gives it a definition that the precompiled header was not made with.
set_target_properties(lian PROPERTIES
    WIN32_EXECUTABLE ON MACOSX_BUNDLE ON DISABLE_PRECOMPILE_HEADERS "${WIN32}")
lian_add_program(lian-cli FOLDER cli LIBRARIES lian_gomocup lian_records lian_review)
lian_add_program(pbrain-lian FOLDER pbrain LIBRARIES lian_gomocup lian_search)
lian_add_program(lian-server FOLDER server LIBRARIES lian_transport)
lian_forbid_links(lian_server Qt6::Gui Qt6::Widgets lian_search)
install(TARGETS lian lian-cli pbrain-lian BUNDLE DESTINATION .)
add_custom_target(programs DEPENDS lian lian-cli pbrain-lian lian-server)

# For developers, and so not installed.
lian_add_program(lian-tune FOLDER tune LIBRARIES lian_base lian_review)
set_target_properties(lian-tune PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
