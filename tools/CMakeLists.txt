# Programs for developers. None is installed.
add_library(lian_tune STATIC
    tune/Calibration.cpp tune/Calibration.h
    tune/Examples.cpp tune/Examples.h
    tune/Game.cpp tune/Game.h
    tune/Gate.cpp tune/Gate.h
    tune/Ladder.cpp tune/Ladder.h
    tune/Lesson.cpp tune/Lesson.h
    tune/Model.cpp tune/Model.h
    tune/Openings.cpp tune/Openings.h
    tune/Parallel.h
    tune/Pipeline.cpp tune/Pipeline.h
    tune/SelfPlay.cpp tune/SelfPlay.h
    tune/Tally.h
    tune/Training.cpp tune/Training.h)
target_include_directories(lian_tune PUBLIC .)
target_link_libraries(lian_tune PUBLIC lian_base lian_search)
lian_group_by_folder(lian_tune)
# Without these, GCC keeps the training's loops out of the vector registers.
target_compile_options(lian_tune PRIVATE
    "$<$<CXX_COMPILER_ID:GNU>:-fno-math-errno;-fno-trapping-math>")

add_executable(lian-tune tune/main.cpp)
set_target_properties(lian-tune PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
target_link_libraries(lian-tune PRIVATE lian_tune)
