lian_add_program(lian-cli
    SOURCES
        Command.cpp Command.h
        Console.cpp Console.h
        Invocation.cpp Invocation.h
        link/BoardPicture.cpp link/BoardPicture.h
        link/DealOptions.cpp link/DealOptions.h
        link/LinkCommands.cpp link/LinkCommands.h
        link/TerminalGame.cpp link/TerminalGame.h
        main.cpp
    LIBRARIES lian_base lian_i18n lian_text)

add_subdirectory(gomoku)
add_subdirectory(study)
