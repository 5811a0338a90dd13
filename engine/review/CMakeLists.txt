lian_add_engine_library(lian_review
    SOURCES
        ForcedWin.cpp ForcedWin.h
        Judge.cpp Judge.h
        MoveReview.h
        Puzzle.cpp Puzzle.h
        PuzzleMiner.cpp PuzzleMiner.h
        Reasons.cpp Reasons.h
        Review.cpp Review.h
        Threats.cpp Threats.h
    LIBRARIES lian_search)
