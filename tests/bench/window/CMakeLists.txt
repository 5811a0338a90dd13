lian_add_benchmark(WindowBookBench LIBRARIES lian_desktop Qt6::Test)
lian_add_benchmark(WindowFrameBench LIBRARIES lian_desktop)
lian_add_benchmark(WindowStallBench LIBRARIES lian_desktop Qt6::Test)

if(CMAKE_SYSTEM_NAME STREQUAL Linux) # It needs Xvfb and /proc.
    lian_add_benchmark(WindowLaunchBench LIBRARIES Qt6::Gui)
    set_source_files_properties(WindowLaunchBench.cpp PROPERTIES
        COMPILE_DEFINITIONS LIAN_PROGRAM="${PROJECT_BINARY_DIR}/bin/lian")
    add_dependencies(WindowLaunchBench lian)
endif()
