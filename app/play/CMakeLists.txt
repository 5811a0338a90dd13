# QUndoStack is part of Qt GUI.
lian_add_app_library(lian_play LIBRARIES lian_players lian_storage Qt6::Gui)
