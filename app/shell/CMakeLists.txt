lian_add_app_library(lian_shell
    SOURCES
        gomoku/GomokuDisplay.cpp gomoku/GomokuDisplay.h
        gomoku/GomokuMessages.cpp gomoku/GomokuMessages.h
        gomoku/GomokuPage.cpp gomoku/GomokuPage.h
        gomoku/GomokuPanel.cpp gomoku/GomokuPanel.h
        gomoku/GomokuText.cpp gomoku/GomokuText.h
        gomoku/NewGomokuDialog.cpp gomoku/NewGomokuDialog.h
        gomoku/PlayerCard.cpp gomoku/PlayerCard.h
        gomoku/RuleRows.cpp gomoku/RuleRows.h
        link/EditorPage.cpp link/EditorPage.h
        link/GameCodeDialog.cpp link/GameCodeDialog.h
        link/JourneyPage.cpp link/JourneyPage.h
        link/LevelButton.cpp link/LevelButton.h
        link/LevelOptionsDialog.cpp link/LevelOptionsDialog.h
        link/LinkDisplay.cpp link/LinkDisplay.h
        link/LinkMessages.cpp link/LinkMessages.h
        link/LinkPage.cpp link/LinkPage.h
        link/LinkTitles.cpp link/LinkTitles.h
        link/NewLinkDialog.cpp link/NewLinkDialog.h
        link/ScoreCard.cpp link/ScoreCard.h
        look/Icons.cpp look/Icons.h
        look/Style.cpp look/Style.h
        look/Theme.cpp look/Theme.h
        network/GomokuMatchPage.cpp network/GomokuMatchPage.h
        network/HostDialog.cpp network/HostDialog.h
        network/JoinDialog.cpp network/JoinDialog.h
        network/LinkMatchPage.cpp network/LinkMatchPage.h
        network/LobbyPage.cpp network/LobbyPage.h
        network/MatchPage.cpp network/MatchPage.h
        network/NetworkFlow.cpp network/NetworkFlow.h
        network/NetworkText.cpp network/NetworkText.h
        sound/Speaker.h
        study/AnalysisDialogs.cpp study/AnalysisDialogs.h
        study/AnalysisPage.cpp study/AnalysisPage.h
        study/CommentBox.cpp study/CommentBox.h
        study/Commentary.cpp study/Commentary.h
        study/DrillPage.cpp study/DrillPage.h
        study/Exports.cpp study/Exports.h
        study/GamePicker.cpp study/GamePicker.h
        study/HistoryDialog.cpp study/HistoryDialog.h
        study/MoveListCard.cpp study/MoveListCard.h
        study/RecordFlow.cpp study/RecordFlow.h
        study/ReviewCard.cpp study/ReviewCard.h
        study/ReviewGraph.cpp study/ReviewGraph.h
        widgets/Announcer.cpp widgets/Announcer.h
        widgets/Card.cpp widgets/Card.h
        widgets/Choice.h
        widgets/Controls.cpp widgets/Controls.h
        widgets/Dialog.cpp widgets/Dialog.h
        widgets/FilePicker.cpp widgets/FilePicker.h
        widgets/HeadingCard.h
        widgets/ListDialog.cpp widgets/ListDialog.h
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
        CommandLine.cpp CommandLine.h
        GamePage.cpp GamePage.h
        HelpDialog.cpp HelpDialog.h
        LowTimeWarning.h
        MainWindow.cpp MainWindow.h
        Menus.cpp Menus.h
        Navigator.cpp Navigator.h
        Page.cpp Page.h
        SaveFlow.cpp SaveFlow.h
        ScoresDialog.cpp ScoresDialog.h
        Services.h
        Sounds.cpp Sounds.h
        StartPage.cpp StartPage.h
        ToolBar.cpp ToolBar.h
        Words.cpp Words.h
    LIBRARIES lian_net lian_study lian_views)

if(TARGET PkgConfig::Pulse)
    target_sources(lian_shell PRIVATE sound/PulseSpeaker.cpp)
    # Without its -D_REENTRANT, which the precompiled header was not made with.
    set_property(TARGET PkgConfig::Pulse PROPERTY INTERFACE_COMPILE_OPTIONS)
    target_link_libraries(lian_shell PRIVATE PkgConfig::Pulse)

    # Not linked, but compiled and linted, so that it keeps up with the code.
    if(BUILD_TESTING AND TARGET Qt6::Multimedia)
        add_library(qt_speaker OBJECT sound/QtSpeaker.cpp)
        target_link_libraries(qt_speaker PRIVATE lian_base Qt6::Multimedia)
    endif()
else()
    target_sources(lian_shell PRIVATE sound/QtSpeaker.cpp)
    target_link_libraries(lian_shell PRIVATE Qt6::Multimedia)
endif()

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
