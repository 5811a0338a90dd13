if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    lian_add_benchmark(ServerBench LIBRARIES lian_server)
endif()
