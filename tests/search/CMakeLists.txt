foreach(name EngineTest EvaluatorTest ForcedWinTest MoveQueueTest OpponentTest PositionTest
        TacticsTest TranspositionTableTest WinByFoursTest)
    lian_add_test(${name} LIBRARIES lian_search)
endforeach()

set(LIAN_RENJU_PROBLEMS ${PROJECT_SOURCE_DIR}/../shared/gomoku/renju-problems.tsv
    CACHE FILEPATH "Published Renju problems; their test is skipped without them")
target_compile_definitions(WinByFoursTest PRIVATE LIAN_RENJU_PROBLEMS="${LIAN_RENJU_PROBLEMS}")
set_tests_properties(WinByFoursTest PROPERTIES
    FAIL_REGULAR_EXPRESSION "FAIL!" SKIP_REGULAR_EXPRESSION "SKIP .*, 0 failed")

lian_add_test(OpeningTest LIBRARIES lian_match lian_records)
