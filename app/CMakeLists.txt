# Each layer links only to those listed before it.
add_subdirectory(i18n)
add_subdirectory(text)
add_subdirectory(gomocup)
add_subdirectory(storage)
add_subdirectory(play)
add_subdirectory(cli)
add_subdirectory(pbrain)
