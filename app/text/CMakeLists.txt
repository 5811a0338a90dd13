lian_add_app_library(lian_text
    SOURCES
        LinkFile.cpp LinkFile.h
        LinkText.cpp LinkText.h
        NameList.h
    LIBRARIES lian_link)
