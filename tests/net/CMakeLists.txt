lian_add_test(PeersTest LIBRARIES lian_net)
lian_add_test(BadNetworkTest LIBRARIES lian_net)

lian_add_test_program(NetworkBot LIBRARIES lian_net)
lian_add_test(LoopbackTest LIBRARIES lian_net)
target_compile_definitions(LoopbackTest PRIVATE LIAN_NETWORK_BOT="$<TARGET_FILE:NetworkBot>")
add_dependencies(LoopbackTest NetworkBot)
set_tests_properties(LoopbackTest PROPERTIES LABELS net RESOURCE_LOCK discovery-port)

if(LIAN_FUZZ)
    # What handles messages is compiled again here, so that only this program is instrumented.
    set(handlers Connection GameJson GomokuTable Guest Host LinkTable Message Table)
    list(TRANSFORM handlers REPLACE .+ ${PROJECT_SOURCE_DIR}/app/net/\\0.cpp)
    lian_add_test_program(MessageFuzzer SOURCES ${handlers} LIBRARIES lian_net Qt6::Test)
    set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
    set_target_properties(MessageFuzzer PROPERTIES AUTOMOC OFF)
    target_compile_options(MessageFuzzer PRIVATE ${sanitizers} -UNDEBUG)
    target_link_options(MessageFuzzer PRIVATE ${sanitizers})
endif()
