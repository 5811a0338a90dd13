# lian_add_cli_test(Name [LIBRARIES ...]): a test that runs lian-cli through Cli.h.
function(lian_add_cli_test name)
    lian_add_test(${name} ${ARGN})
    add_dependencies(${name} lian-cli)
    target_compile_definitions(${name} PRIVATE LIAN_CLI="$<TARGET_FILE:lian-cli>")
endfunction()

lian_add_cli_test(CommandLineTest)
lian_add_cli_test(LinkCommandsTest)
add_subdirectory(gomoku)

set(LIAN_LINK_REFEREE ${PROJECT_SOURCE_DIR}/../shared/link/referee.py
    CACHE FILEPATH "An outside Link referee; its test is skipped without one")
lian_add_cli_test(LinkRefereeTest LIBRARIES lian_link)
target_compile_definitions(LinkRefereeTest PRIVATE LIAN_LINK_REFEREE="${LIAN_LINK_REFEREE}")
set_tests_properties(LinkRefereeTest PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP ")
