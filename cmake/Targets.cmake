# Compiler settings, and the functions that declare the project's targets.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# So that installed programs find a Qt that is not in one of the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    unset(CMAKE_CXX_COMPILER_LAUNCHER CACHE)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${LIAN_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
        -Wno-missing-field-initializers $<$<BOOL:${LIAN_WERROR}>:-Werror>)
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

if(LIAN_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    # Under the sanitizers GCC gives this warning falsely, for std::stop_source among others.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, so set that header's include guard.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

set(qt_definitions
    QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH LIAN_VERSION="${PROJECT_VERSION}")

if(LIAN_PRECOMPILE)
    # One set serves every target. The layers are still kept apart by the linker, and by every
    # build without this option.
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
    add_library(lian_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(lian_precompiled PRIVATE Qt6::Core)
    target_precompile_headers(lian_precompiled PRIVATE <QtCore> <span> <stop_token>)
    target_compile_definitions(lian_precompiled PRIVATE ${qt_definitions})
endif()

if(MINGW)
    add_library(lian_mingw OBJECT ${PROJECT_SOURCE_DIR}/packaging/windows/NoRegexJit.cpp)
    target_link_libraries(lian_mingw PRIVATE Qt6::Core)
endif()

# In a unity build, the files of each folder are compiled as one. Most of a file's time goes
# into the headers that they share.
function(lian_group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        # Both games have a GameState and a Move, so files that open different namespaces stay apart.
        set(opened "")
        if(NOT IS_ABSOLUTE ${source})
            file(STRINGS ${source} opened REGEX "^using namespace (lian::)?(gomoku|link)")
        endif()
        string(REGEX MATCHALL "gomoku|link" opened "${opened}")
        string(MAKE_C_IDENTIFIER "${folder}/${opened}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

function(lian_use_qt target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_compile_definitions(${target} PRIVATE ${qt_definitions})
    if(LIAN_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM lian_precompiled)
    endif()
    get_target_property(type ${target} TYPE)
    if(MINGW AND type STREQUAL EXECUTABLE)
        target_link_libraries(${target} PRIVATE lian_mingw)
    endif()
endfunction()

# lian_add_engine_library(name SOURCES ... LIBRARIES ...): plain C++, included as "dir/File.h".
function(lian_add_engine_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_library(${name} STATIC ${arg_SOURCES})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/engine)
    target_link_libraries(${name} PUBLIC ${arg_LIBRARIES})
    lian_group_by_folder(${name})
endfunction()

# lian_add_app_library(name SOURCES ... LIBRARIES ...): uses Qt, included as "dir/File.h".
function(lian_add_app_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_library(${name} STATIC ${arg_SOURCES})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/app)
    target_link_libraries(${name} PUBLIC Qt6::Core ${arg_LIBRARIES})
    lian_group_by_folder(${name})
    lian_use_qt(${name})
endfunction()

add_custom_target(programs)

# lian_add_program(name SOURCES ... LIBRARIES ...): a program that is installed.
function(lian_add_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/app)
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
    lian_group_by_folder(${name})
    lian_use_qt(${name})
    add_dependencies(programs ${name})
    install(TARGETS ${name})
endfunction()
