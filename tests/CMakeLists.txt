find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
set(CMAKE_UNITY_BUILD OFF) # Each is one file already.

# A test spends its time in the code that it tests, so optimising it would only slow the build.
lian_precompile(test_headers_Core Core -O0)
lian_precompile(test_headers_Widgets Widgets -O0)

# A program that can read tests/data and include the helpers beside this file.
function(lian_add_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OPTIMISED" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${name}.cpp ${arg_SOURCES})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE Qt6::Core ${arg_LIBRARIES})
    target_compile_definitions(${name} PRIVATE LIAN_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
    # A test includes its own moc output, so this file is empty and the headers would take a second.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    if(arg_OPTIMISED)
        lian_use_qt(${name} app -O2)
    else()
        lian_use_qt(${name} test -O0)
    endif()
endfunction()

# lian_add_test(Name [OPTIMISED] [SOURCES ...] LIBRARIES ...): the Qt Test in Name.cpp.
function(lian_add_test name)
    lian_add_test_program(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE Qt6::Test)
    add_test(NAME ${name} COMMAND ${name})
    # The desktop's bus has the user's colours, and libdbus leaks when it looks for one in vain.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;LANGUAGE=en;DBUS_SESSION_BUS_ADDRESS=disabled:")
endfunction()

# lian_add_benchmark(Name [SOURCES ...] LIBRARIES ...): a program that `./run bench` runs.
function(lian_add_benchmark name)
    lian_add_test_program(${name} OPTIMISED ${ARGN})
    set_target_properties(${name} PROPERTIES
        EXCLUDE_FROM_ALL ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
    add_dependencies(extras ${name})
endfunction()

add_subdirectory(core)
add_subdirectory(gomoku)
add_subdirectory(search)
add_subdirectory(tune)
add_subdirectory(link)
add_subdirectory(match)
add_subdirectory(base)
add_subdirectory(gomocup)
add_subdirectory(storage)
add_subdirectory(players)
add_subdirectory(play)
add_subdirectory(net)
add_subdirectory(models)
add_subdirectory(views)
add_subdirectory(ui)
add_subdirectory(cli)
add_subdirectory(records)
add_subdirectory(review)
add_subdirectory(study)
add_subdirectory(pbrain)
add_subdirectory(bench/link)
add_subdirectory(bench/net)
add_subdirectory(bench/records)
add_subdirectory(bench/search)
add_subdirectory(bench/window)

if(LIAN_FUZZ)
    add_subdirectory(fuzz)
else()
    # Not linked, but compiled and linted, so that they keep up with the code.
    add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL fuzz/RecordFuzzer.cpp net/MessageFuzzer.cpp)
    target_include_directories(fuzz_targets PRIVATE .)
    target_link_libraries(fuzz_targets PRIVATE lian_client Qt6::Test)
    add_dependencies(extras fuzz_targets)
endif()
