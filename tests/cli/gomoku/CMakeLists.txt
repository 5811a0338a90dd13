lian_add_cli_test(GomokuCommandsTest)
add_dependencies(GomokuCommandsTest pbrain-lian MockEngine)
target_compile_definitions(GomokuCommandsTest PRIVATE PBRAIN="$<TARGET_FILE:pbrain-lian>"
    MOCK_ENGINE="$<TARGET_FILE:MockEngine>")
