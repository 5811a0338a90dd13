# Programs for developers. None is installed.
add_executable(lian-tune
    tune/Fit.cpp tune/Fit.h
    tune/Ladder.cpp tune/Ladder.h
    tune/Model.cpp tune/Model.h
    tune/SelfPlay.cpp tune/SelfPlay.h
    tune/main.cpp)
set_target_properties(lian-tune PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
target_include_directories(lian-tune PRIVATE .)
target_link_libraries(lian-tune PRIVATE lian_search Qt6::Core)
