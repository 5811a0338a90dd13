lian_add_app_library(lian_records
    SOURCES
        BinaryFormats.cpp BinaryFormats.h
        Championship.cpp Championship.h
        CodePage.cpp CodePage.h
        Collector.cpp Collector.h
        Decoder.cpp Decoder.h
        LineFormats.cpp LineFormats.h
        Losses.cpp Losses.h
        Marks.cpp Marks.h
        MoveString.cpp MoveString.h
        RecordFile.cpp RecordFile.h
        RecordSet.h
        SgfPoints.h
        SgfReader.cpp SgfReader.h
        SgfScanner.cpp SgfScanner.h
        SgfWriter.cpp SgfWriter.h
        Spellings.cpp Spellings.h
        TaggedGames.cpp TaggedGames.h
        Text.h
        XmlGames.cpp XmlGames.h
    LIBRARIES lian_gomoku lian_text)
