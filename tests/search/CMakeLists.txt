foreach(name EngineTest EvaluatorTest ForcedWinTest MoveQueueTest OpponentTest PositionTest
        TacticsTest TranspositionTableTest WinByFoursTest)
    lian_add_test(${name} LIBRARIES lian_search)
endforeach()
lian_add_test(ProofSearchTest OPTIMISED LIBRARIES lian_search)

set(LIAN_RENJU_PROBLEMS ${PROJECT_SOURCE_DIR}/../shared/gomoku/renju-problems.tsv
    CACHE FILEPATH "Published Renju problems; their tests are skipped without them")
foreach(name ProofSearchTest WinByFoursTest)
    target_compile_definitions(${name} PRIVATE LIAN_RENJU_PROBLEMS="${LIAN_RENJU_PROBLEMS}")
    set_tests_properties(${name} PROPERTIES
        FAIL_REGULAR_EXPRESSION "FAIL!" SKIP_REGULAR_EXPRESSION "SKIP .*, 0 failed")
endforeach()

lian_add_test(OpeningTest LIBRARIES lian_match lian_records)
