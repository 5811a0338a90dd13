lian_add_app_library(lian_text LIBRARIES lian_base lian_link lian_review)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB content CONFIGURE_DEPENDS
    ${resources}/levels/*.link ${resources}/maps/*.link
    ${resources}/lessons/*.json ${resources}/puzzles/*.tsv)
qt_add_resources(lian_text content PREFIX / BASE ${resources} FILES ${content})
