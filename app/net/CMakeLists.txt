lian_add_app_library(lian_protocol FOLDER protocol LIBRARIES lian_match lian_text)
lian_add_app_library(lian_room FOLDER room LIBRARIES lian_protocol)
lian_add_app_library(lian_transport FOLDER transport
    LIBRARIES lian_room Qt6::Network OpenSSL::Crypto)
lian_add_app_library(lian_client FOLDER client LIBRARIES lian_play lian_transport)
