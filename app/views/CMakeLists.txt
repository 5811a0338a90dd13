lian_add_app_library(lian_views LIBRARIES lian_models Qt6::Widgets)
