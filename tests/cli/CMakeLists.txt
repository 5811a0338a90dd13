# lian_add_cli_test(Name [LIBRARIES ...]): a test that runs lian-cli through Cli.h.
function(lian_add_cli_test name)
    lian_add_test(${name} ${ARGN})
    add_dependencies(${name} lian-cli)
    target_compile_definitions(${name} PRIVATE LIAN_CLI="$<TARGET_FILE:lian-cli>")
endfunction()

lian_add_cli_test(CommandLineTest)
lian_add_cli_test(LinkCommandsTest)
add_subdirectory(gomoku)
