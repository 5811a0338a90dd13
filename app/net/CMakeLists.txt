lian_add_app_library(lian_protocol FOLDER protocol LIBRARIES lian_base lian_match)
lian_add_app_library(lian_room FOLDER room LIBRARIES lian_protocol)
lian_add_app_library(lian_client FOLDER client LIBRARIES lian_play lian_room Qt6::Network)

# So that a server can run rooms without either.
lian_forbid_links(lian_room Qt6::Gui Qt6::Widgets lian_search)
