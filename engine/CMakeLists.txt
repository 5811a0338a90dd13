# Plain C++20: no Qt, no clock and no files.
add_subdirectory(core)
add_subdirectory(gomoku)
add_subdirectory(search)
add_subdirectory(review)
add_subdirectory(link)
add_subdirectory(match)
