lian_add_test(GomokuWindowTest LIBRARIES lian_desktop)
lian_add_test(LinkWindowTest LIBRARIES lian_desktop)
lian_add_test(LinkModesTest LIBRARIES lian_desktop)
lian_add_test(FamilyTest LIBRARIES lian_desktop)
lian_add_test(StudyWindowTest LIBRARIES lian_desktop)
lian_add_test(AnalysisBoardTest LIBRARIES lian_desktop)
lian_add_test(NetworkWindowTest LIBRARIES lian_desktop lian_server)
lian_add_test(TourTest LIBRARIES lian_desktop)
lian_add_test(ListsTest LIBRARIES lian_desktop)
lian_add_test(OpeningFilesTest LIBRARIES lian_desktop)
lian_add_test(SavingTest LIBRARIES lian_desktop)
lian_add_test(MonkeyTest SOURCES Monkey.cpp Monkey.h MonkeyChecks.cpp MonkeyChecks.h
    LIBRARIES lian_desktop)
set_tests_properties(TourTest ListsTest NetworkWindowTest MonkeyTest PROPERTIES
    LABELS net RESOURCE_LOCK discovery-port)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    lian_add_test(FailedWritesTest SOURCES FailingDisk.cpp FailingDisk.h LIBRARIES lian_desktop)
    lian_add_test(DesktopTest LIBRARIES lian_desktop)
    add_dependencies(DesktopTest lian)
    target_compile_definitions(DesktopTest PRIVATE LIAN_PROGRAM="$<TARGET_FILE:lian>"
        LIAN_MIME_FILE="${PROJECT_SOURCE_DIR}/packaging/linux/mime.xml")
endif()
