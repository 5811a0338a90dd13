# `update-translations` brings the catalogues up to date with the source. The console's messages
# have a catalogue of their own, and English has one for its plurals alone.

set(app ${PROJECT_SOURCE_DIR}/app)
set(console_sources ${app}/programs/cli ${app}/text)
file(GLOB desktop_sources LIST_DIRECTORIES true ${app}/* ${app}/programs/*)
list(REMOVE_ITEM desktop_sources ${console_sources} ${app}/programs)
list(FILTER desktop_sources EXCLUDE REGEX CMakeLists.txt)

foreach(catalogue console desktop)
    foreach(language en zh_CN zh_TW ja)
        list(APPEND commands COMMAND Qt6::lupdate -silent -locations none -no-obsolete
            -I ${app} -I ${PROJECT_SOURCE_DIR}/engine $<$<STREQUAL:${language},en>:-pluralonly>
            ${${catalogue}_sources} -ts ${CMAKE_CURRENT_SOURCE_DIR}/${catalogue}_${language}.ts)
    endforeach()
endforeach()

add_custom_target(update-translations ${commands} COMMAND_EXPAND_LISTS VERBATIM)
