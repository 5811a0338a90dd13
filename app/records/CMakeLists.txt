lian_add_app_library(lian_records
    SOURCES
        BinaryFormats.cpp BinaryFormats.h
        CodePage.cpp CodePage.h
        Collector.cpp Collector.h
        Decoder.cpp Decoder.h
        LineFormats.cpp LineFormats.h
        Losses.cpp Losses.h
        MoveString.cpp MoveString.h
        RecordFile.cpp RecordFile.h
        RecordSet.h
        SgfReader.cpp SgfReader.h
        SgfScanner.cpp SgfScanner.h
        SgfWriter.cpp SgfWriter.h
        Text.h
    LIBRARIES lian_gomoku lian_text)
