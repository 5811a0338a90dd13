add_executable(MockEngine MockEngine.cpp)
target_link_libraries(MockEngine PRIVATE Threads::Threads)

foreach(name AnalyserTest EngineHostTest SeriesTest)
    lian_add_test(${name} LIBRARIES lian_gomocup)
    add_dependencies(${name} MockEngine)
    target_compile_definitions(${name} PRIVATE MOCK_ENGINE="$<TARGET_FILE:MockEngine>")
endforeach()
