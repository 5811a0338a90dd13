lian_add_app_library(lian_base
    SOURCES
        AwakeTime.cpp AwakeTime.h
        FileLock.cpp FileLock.h
        Printable.cpp Printable.h
        SafeWrite.cpp SafeWrite.h
        Stopwatch.cpp Stopwatch.h
        TerminationWatcher.cpp TerminationWatcher.h
        Typed.h
        WriteQueue.cpp WriteQueue.h)
