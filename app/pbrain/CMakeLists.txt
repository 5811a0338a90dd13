lian_add_app_library(lian_pbrain
    SOURCES Brain.cpp Brain.h Settings.cpp Settings.h Stones.cpp Stones.h
    LIBRARIES lian_gomocup lian_search)

lian_add_program(pbrain-lian SOURCES main.cpp LIBRARIES lian_pbrain)
