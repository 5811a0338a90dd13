lian_add_app_library(lian_gomocup
    SOURCES
        EngineHost.cpp EngineHost.h
        EngineProcess.cpp EngineProcess.h
        Match.cpp Match.h
        MatchScore.cpp MatchScore.h
        ProcessFamily.cpp ProcessFamily.h
        Protocol.cpp Protocol.h
    LIBRARIES lian_base lian_gomoku)
