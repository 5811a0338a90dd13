lian_add_app_library(lian_text EXCEPT ^study/ LIBRARIES lian_base lian_gomoku lian_link)
# Apart, so that a room can read the battle's maps without linking the search.
lian_add_app_library(lian_study_text FOLDER study LIBRARIES lian_text lian_review)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB content CONFIGURE_DEPENDS
    ${resources}/levels/*.link ${resources}/maps/*.link
    ${resources}/lessons/*.json ${resources}/puzzles/*.tsv)
qt_add_resources(lian_text content PREFIX / BASE ${resources} FILES ${content})
