# The sounds and icons are committed, so that a cross-build has nothing to run. After changing
# how they are made, build the target `update-resources`.
add_executable(lian-resources main.cpp Synthesis.cpp Synthesis.h)
set_target_properties(lian-resources PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
target_link_libraries(lian-resources PRIVATE lian_base lian_views)

add_custom_target(update-resources COMMAND lian-resources ${PROJECT_SOURCE_DIR}/resources VERBATIM)
