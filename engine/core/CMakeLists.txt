lian_add_engine_library(lian_core
    SOURCES Grid.h Names.h Overloaded.h Point.h Random.cpp Random.h Result.h
    LIBRARIES Threads::Threads)
