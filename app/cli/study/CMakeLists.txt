target_sources(lian-cli PRIVATE
    PuzzleCommands.cpp PuzzleCommands.h
    RecordCommands.cpp RecordCommands.h
    ReviewCommand.cpp ReviewCommand.h)
target_link_libraries(lian-cli PRIVATE lian_records lian_review)
