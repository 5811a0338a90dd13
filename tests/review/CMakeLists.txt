lian_add_test(ReviewTest LIBRARIES lian_text)
target_compile_definitions(ReviewTest PRIVATE
    LIAN_PUZZLES="${PROJECT_SOURCE_DIR}/resources/puzzles/puzzles.txt")
