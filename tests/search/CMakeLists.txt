foreach(name EngineTest EvaluatorTest ForcedWinTest MoveQueueTest OpponentTest PositionTest
        TacticsTest TranspositionTableTest)
    lian_add_test(${name} LIBRARIES lian_search)
endforeach()
