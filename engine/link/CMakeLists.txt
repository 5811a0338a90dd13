lian_add_engine_library(lian_link
    SOURCES
        BeamSearch.cpp BeamSearch.h
        Bomb.cpp Bomb.h
        Budget.h
        Cell.h
        Daily.cpp Daily.h
        Dealer.cpp Dealer.h
        GameCode.cpp GameCode.h
        GameState.cpp GameState.h
        Lanes.cpp Lanes.h
        Layout.cpp Layout.h
        LinkBoard.cpp LinkBoard.h
        Move.h
        Notation.cpp Notation.h
        Obstacles.cpp Obstacles.h
        PairingSearch.cpp PairingSearch.h
        Paths.cpp Paths.h
        Plan.cpp Plan.h
        Position.cpp Position.h
        Rehearsal.cpp Rehearsal.h
        Rules.h
        Scoring.h
        Setup.cpp Setup.h
        Solver.cpp Solver.h
        TileField.cpp TileField.h
    LIBRARIES lian_core)
