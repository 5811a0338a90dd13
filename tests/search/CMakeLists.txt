foreach(name EngineTest EvaluatorTest ForcedWinTest OpponentTest PositionTest TacticsTest
        TranspositionTableTest)
    lian_add_test(${name} LIBRARIES lian_search)
endforeach()
