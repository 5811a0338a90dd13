lian_add_app_library(lian_text
    SOURCES
        Journey.cpp Journey.h
        LinkFile.cpp LinkFile.h
        LinkText.cpp LinkText.h
        NameList.h
        ReadUpTo.h
        RecordText.cpp RecordText.h
        ReviewText.cpp ReviewText.h
    LIBRARIES lian_base lian_link lian_review)

file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/*.link)
qt_add_resources(lian_text levels PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${levels})
