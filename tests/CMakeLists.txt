find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# A program that can read tests/data and include the helpers beside this file.
function(lian_add_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${name}.cpp ${arg_SOURCES})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE Qt6::Core ${arg_LIBRARIES})
    target_compile_definitions(${name} PRIVATE LIAN_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
    lian_use_qt(${name})
endfunction()

# lian_add_test(Name [SOURCES ...] LIBRARIES ...): the Qt Test in Name.cpp.
function(lian_add_test name)
    lian_add_test_program(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE Qt6::Test)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LANGUAGE=en")
endfunction()

# lian_add_benchmark(Name [SOURCES ...] LIBRARIES ...): a program that `./run bench` runs.
function(lian_add_benchmark name)
    lian_add_test_program(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endfunction()

add_subdirectory(core)
add_subdirectory(gomoku)
add_subdirectory(search)
add_subdirectory(link)
add_subdirectory(i18n)
add_subdirectory(gomocup)
add_subdirectory(storage)
add_subdirectory(play)
add_subdirectory(models)
add_subdirectory(views)
add_subdirectory(shell)
add_subdirectory(cli)
add_subdirectory(pbrain)
add_subdirectory(bench/link)
add_subdirectory(bench/search)
add_subdirectory(bench/window)

if(LIAN_FUZZ)
    add_subdirectory(fuzz)
endif()
