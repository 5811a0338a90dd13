lian_add_engine_library(lian_search
    SOURCES
        Analysis.h
        Budget.h
        Cell.h
        Engine.cpp Engine.h
        Evaluation.cpp Evaluation.h
        FittedWeights.cpp
        FourSearch.cpp
        Level.h
        Limits.cpp Limits.h
        Lines.cpp Lines.h
        Margins.h
        MovePicker.cpp MovePicker.h
        Opponent.cpp Opponent.h
        Pattern.cpp Pattern.h
        Position.cpp Position.h
        RootSearch.cpp RootSearch.h
        Score.h
        Setup.h
        Shape.cpp Shape.h
        SwapOpening.cpp SwapOpening.h
        Tactics.cpp Tactics.h
        TranspositionTable.cpp TranspositionTable.h
        TreeSearch.cpp TreeSearch.h
        Weights.h
    LIBRARIES lian_gomoku)
