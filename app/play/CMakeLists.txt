lian_add_app_library(lian_play
    SOURCES
        ComputerPlayer.cpp ComputerPlayer.h
        GomokuController.cpp GomokuController.h
        GomokuSession.cpp GomokuSession.h
        History.h
        LevelEditor.cpp LevelEditor.h
        LinkController.cpp LinkController.h
        LinkJobs.cpp LinkJobs.h
        LinkSession.cpp LinkSession.h
        PersonPlayer.h
        Player.h
        ProgramPlayer.cpp ProgramPlayer.h
        Removal.h
        Status.h
        Twins.h
        Worker.cpp Worker.h
    LIBRARIES lian_gomocup lian_search lian_storage Qt6::Gui) # QUndoStack is part of Qt GUI.
