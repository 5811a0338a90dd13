set(weights ${PROJECT_SOURCE_DIR}/resources/network/gomoku.weights)
add_custom_command(OUTPUT BuiltInBytes.cpp
    COMMAND ${CMAKE_COMMAND} -DINPUT=${weights} -DOUTPUT=BuiltInBytes.cpp
        -DNAMESPACE=lian::search::network -DFUNCTION=builtInBytes
        -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${weights} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)

lian_add_engine_library(lian_search
    SOURCES
        ${CMAKE_CURRENT_BINARY_DIR}/BuiltInBytes.cpp
        network/Avx2Kernels.cpp
        network/Kernels.h
        network/Layout.h
        network/Network.cpp network/Network.h
        network/PortableKernels.cpp
        network/Sight.cpp network/Sight.h
        network/Weights.cpp network/Weights.h
        Analysis.h
        Budget.h
        Cell.h
        Claims.h
        Engine.cpp Engine.h
        Evaluator.cpp Evaluator.h
        FourSearch.cpp
        Level.h
        Limits.cpp Limits.h
        Lines.cpp Lines.h
        Margins.h
        MovePicker.cpp MovePicker.h
        MoveQueue.h
        Opponent.cpp Opponent.h
        Pattern.cpp Pattern.h
        Position.cpp Position.h
        RootSearch.cpp RootSearch.h
        Score.cpp Score.h
        Setup.h
        Shape.cpp Shape.h
        Star.h
        SwapOpening.cpp SwapOpening.h
        Tactics.cpp Tactics.h
        TranspositionTable.cpp TranspositionTable.h
        TreeSearch.cpp TreeSearch.h
        WinByFours.cpp WinByFours.h
    LIBRARIES lian_gomoku)

# GCC does not align the stack for AVX on Windows.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set_source_files_properties(network/Avx2Kernels.cpp PROPERTIES
        COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()
