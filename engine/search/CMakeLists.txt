set(weights ${PROJECT_SOURCE_DIR}/resources/network/gomoku.weights)
add_custom_command(OUTPUT BuiltInBytes.cpp
    COMMAND ${CMAKE_COMMAND} -DINPUT=${weights} -DOUTPUT=BuiltInBytes.cpp
        -DNAMESPACE=lian::search::network -DFUNCTION=builtInBytes
        -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${weights} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)

lian_add_engine_library(lian_search LIBRARIES lian_gomoku)
target_sources(lian_search PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/BuiltInBytes.cpp)

# GCC does not align the stack for AVX on Windows.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set_source_files_properties(network/Kernels.cpp PROPERTIES
        COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()
