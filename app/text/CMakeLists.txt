lian_add_app_library(lian_text LIBRARIES lian_base lian_link lian_review)

file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/*.link)
qt_add_resources(lian_text levels PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${levels})
