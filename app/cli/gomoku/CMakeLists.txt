target_sources(lian-cli PRIVATE
    GameOptions.cpp GameOptions.h
    GomokuCommands.cpp GomokuCommands.h
    MatchCommand.cpp MatchCommand.h)
target_link_libraries(lian-cli PRIVATE lian_gomocup lian_search)
