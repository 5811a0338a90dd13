lian_add_app_library(lian_study
    SOURCES
        AnalysisController.cpp AnalysisController.h
        AnalysisDraft.cpp AnalysisDraft.h
        ArchivedGame.cpp ArchivedGame.h
        DrillController.cpp DrillController.h
        Exercise.cpp Exercise.h
        GameArchive.cpp GameArchive.h
        PuzzleBook.cpp PuzzleBook.h
        PuzzleProgress.cpp PuzzleProgress.h
        RecordDocument.cpp RecordDocument.h
        RecordKeeper.cpp RecordKeeper.h
        RecordLoader.cpp RecordLoader.h
        ReviewController.cpp ReviewController.h
        SavableRecord.cpp SavableRecord.h
        Thinker.h
    LIBRARIES lian_play lian_records lian_review)

qt_add_resources(lian_study puzzles
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/puzzles/puzzles.txt)
