lian_add_app_library(lian_models
    SOURCES
        GomokuModel.cpp GomokuModel.h
        GridModel.h
        LinkModel.cpp LinkModel.h
    LIBRARIES lian_records lian_gomoku lian_link)
