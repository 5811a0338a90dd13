lian_add_app_library(lian_study LIBRARIES lian_play lian_records lian_review)

qt_add_resources(lian_study puzzles
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/puzzles/puzzles.txt)
