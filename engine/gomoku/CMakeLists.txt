lian_add_engine_library(lian_gomoku
    SOURCES
        Action.h
        Board.h
        GameState.cpp GameState.h
        GameTree.cpp GameTree.h
        Notation.cpp Notation.h
        Record.cpp Record.h
        Referee.cpp Referee.h
        Rules.h
    LIBRARIES lian_core)
