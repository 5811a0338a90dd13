lian_add_test(RoomTest LIBRARIES lian_client)
lian_add_test(TwoPlayersTest LIBRARIES lian_client)
lian_add_test(BadNetworkTest LIBRARIES lian_client)

lian_add_test_program(NetworkBot LIBRARIES lian_client)
lian_add_test(LoopbackTest LIBRARIES lian_client)
target_compile_definitions(LoopbackTest PRIVATE
    LIAN_NETWORK_BOT="$<TARGET_FILE:NetworkBot>" LIAN_SERVER="$<TARGET_FILE:lian-server>")
add_dependencies(LoopbackTest NetworkBot lian-server)
lian_add_test(ServerTest LIBRARIES lian_client lian_server)
set_tests_properties(ServerTest PROPERTIES LABELS net)
lian_add_test(EncryptionTest LIBRARIES lian_client)
set_tests_properties(LoopbackTest EncryptionTest PROPERTIES LABELS net RESOURCE_LOCK discovery-port)

if(LIAN_FUZZ)
    # What handles messages is compiled again here, so that only this program is instrumented.
    file(GLOB handlers ${PROJECT_SOURCE_DIR}/app/net/protocol/*.cpp
        ${PROJECT_SOURCE_DIR}/app/net/room/*.cpp ${PROJECT_SOURCE_DIR}/engine/match/*.cpp)
    lian_add_test_program(MessageFuzzer SOURCES ${handlers} LIBRARIES lian_client Qt6::Test)
    set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
    set_target_properties(MessageFuzzer PROPERTIES AUTOMOC OFF DISABLE_PRECOMPILE_HEADERS ON)
    target_compile_options(MessageFuzzer PRIVATE ${sanitizers} -UNDEBUG)
    target_link_options(MessageFuzzer PRIVATE ${sanitizers})
endif()
