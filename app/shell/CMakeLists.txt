lian_add_app_library(lian_shell
    SOURCES
        gomoku/GomokuMessages.cpp gomoku/GomokuMessages.h
        gomoku/GomokuPage.cpp gomoku/GomokuPage.h
        gomoku/GomokuText.cpp gomoku/GomokuText.h
        gomoku/NewGomokuDialog.cpp gomoku/NewGomokuDialog.h
        gomoku/PlayerCard.cpp gomoku/PlayerCard.h
        link/EditorPage.cpp link/EditorPage.h
        link/GameCodeDialog.cpp link/GameCodeDialog.h
        link/JourneyPage.cpp link/JourneyPage.h
        link/LevelButton.cpp link/LevelButton.h
        link/LevelOptionsDialog.cpp link/LevelOptionsDialog.h
        link/LinkMessages.cpp link/LinkMessages.h
        link/LinkPage.cpp link/LinkPage.h
        link/LinkTitles.cpp link/LinkTitles.h
        link/NewLinkDialog.cpp link/NewLinkDialog.h
        link/ScoreCard.cpp link/ScoreCard.h
        look/Icons.cpp look/Icons.h
        look/Style.cpp look/Style.h
        look/Theme.cpp look/Theme.h
        widgets/Announcer.cpp widgets/Announcer.h
        widgets/Card.cpp widgets/Card.h
        widgets/Controls.cpp widgets/Controls.h
        widgets/Dialog.cpp widgets/Dialog.h
        widgets/FilePicker.cpp widgets/FilePicker.h
        widgets/HeadingCard.h
        widgets/MessageCard.cpp widgets/MessageCard.h
        widgets/NoticeBar.cpp widgets/NoticeBar.h
        widgets/Picker.h
        widgets/Picture.h
        widgets/Stars.cpp widgets/Stars.h
        widgets/Table.cpp widgets/Table.h
        AboutDialog.cpp AboutDialog.h
        Actions.cpp Actions.h
        BoardPage.cpp BoardPage.h
        Command.h
        GamePage.cpp GamePage.h
        HelpDialog.cpp HelpDialog.h
        LowTimeWarning.h
        MainWindow.cpp MainWindow.h
        Menus.cpp Menus.h
        Page.cpp Page.h
        ScoresDialog.cpp ScoresDialog.h
        Services.h
        Sounds.cpp Sounds.h
        StartPage.cpp StartPage.h
        ToolBar.cpp ToolBar.h
        Words.cpp Words.h
    LIBRARIES lian_play lian_views Qt6::Multimedia)

find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
if(Qt6_VERSION VERSION_LESS 6.5 AND TARGET Qt6::DBus AND UNIX AND NOT APPLE)
    target_sources(lian_shell PRIVATE look/PortalScheme.cpp look/PortalScheme.h)
    target_compile_definitions(lian_shell PRIVATE LIAN_ASKS_PORTAL)
    target_link_libraries(lian_shell PRIVATE Qt6::DBus)
endif()

file(GLOB sounds CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sounds/*.wav)
qt_add_resources(lian_shell sounds PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${sounds})

lian_add_program(lian SOURCES main.cpp LIBRARIES lian_shell)
set_target_properties(lian PROPERTIES WIN32_EXECUTABLE ON)
