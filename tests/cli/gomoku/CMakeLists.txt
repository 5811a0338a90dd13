lian_add_cli_test(GomokuCommandsTest)
add_dependencies(GomokuCommandsTest pbrain-lian)
target_compile_definitions(GomokuCommandsTest PRIVATE PBRAIN="$<TARGET_FILE:pbrain-lian>")
