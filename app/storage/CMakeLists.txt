lian_add_app_library(lian_storage
    SOURCES
        Appearance.h
        AssistedDeals.cpp AssistedDeals.h
        DataFolder.cpp DataFolder.h
        DocumentFile.cpp DocumentFile.h
        GomokuOptions.h
        Json.cpp Json.h
        LevelDraft.cpp LevelDraft.h
        LinkOptions.cpp LinkOptions.h
        LinkRecipe.cpp LinkRecipe.h
        PlayerJson.h
        RecordBook.cpp RecordBook.h
        Records.cpp Records.h
        SavedGomoku.cpp SavedGomoku.h
        SavedLink.cpp SavedLink.h
        SaveSlot.cpp SaveSlot.h
        Settings.cpp Settings.h
    LIBRARIES lian_base lian_gomoku lian_i18n lian_link lian_text)
