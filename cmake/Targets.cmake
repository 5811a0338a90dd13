# Compiler settings, and the functions that declare the project's targets.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# So that installed programs find a Qt that is not in one of the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_program(LIAN_CCACHE ccache)
if(LIAN_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without the first it caches nothing that uses a precompiled header, and without the second it
    # reads that header's 300 MB again for every file.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_INODECACHE=1 ${LIAN_CCACHE})
endif()

# The condition for options that lower a release build's -O3, which only the engine repays.
set(optimising_gcc $<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>)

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
    # These checks on every pointer take a third of the build's time, and ASan sees most of what they do.
    add_compile_options(
        -fno-sanitize=alignment,nonnull-attribute,null,object-size,pointer-overflow,vptr)
    # Under the sanitizers GCC gives this warning falsely, for std::stop_source among others.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, so set that header's include guard.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

set(qt_definitions
    QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH LIAN_VERSION="${PROJECT_VERSION}")

# lian_precompile(name Core|Widgets OPTION): a module's headers, for targets built with that option.
function(lian_precompile name module optimisation)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(${name} PRIVATE Qt6::${module})
    target_precompile_headers(${name} PRIVATE <Qt${module}> <span> <stop_token>)
    target_compile_definitions(${name} PRIVATE ${qt_definitions})
    target_compile_options(${name} PRIVATE $<${optimising_gcc}:${optimisation}>)
endfunction()

lian_precompile(app_headers_Core Core -O2)
lian_precompile(app_headers_Widgets Widgets -O2)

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

# lian_links_of(result target...): all that they link, directly or not.
function(lian_links_of result)
    set(found "")
    foreach(target ${ARGN})
        list(APPEND found ${target})
        if(target MATCHES "^lian_")
            get_target_property(links ${target} INTERFACE_LINK_LIBRARIES)
            lian_links_of(indirect ${links})
            list(APPEND found ${indirect})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES found)
    set(${result} ${found} PARENT_SCOPE)
endfunction()

function(lian_forbid_links target)
    lian_links_of(links ${target})
    foreach(forbidden ${ARGN})
        if(forbidden IN_LIST links)
            message(FATAL_ERROR "${target} must not link ${forbidden}")
        endif()
    endforeach()
endfunction()

# lian_use_qt(target app|test OPTION): moc, and precompiled headers that suit what it links.
function(lian_use_qt target kind optimisation)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_compile_definitions(${target} PRIVATE ${qt_definitions})
    target_compile_options(${target} PRIVATE $<${optimising_gcc}:${optimisation}>)
    if(LIAN_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # The same checks as calls: quicker to compile, and this code is not where the time goes.
        target_compile_options(${target} PRIVATE --param=asan-instrumentation-with-call-threshold=0)
    endif()
    get_target_property(links ${target} LINK_LIBRARIES)
    lian_links_of(links ${links})
    if(Qt6::Widgets IN_LIST links)
        target_precompile_headers(${target} REUSE_FROM ${kind}_headers_Widgets)
    else()
        target_precompile_headers(${target} REUSE_FROM ${kind}_headers_Core)
    endif()
    get_target_property(type ${target} TYPE)
    if(MINGW AND type STREQUAL EXECUTABLE)
        target_link_libraries(${target} PRIVATE lian_mingw)
    endif()
endfunction()

# A library of every source under the current folder, or under its FOLDER, but for those that match
# EXCEPT. So a new file or feature needs no line here.
function(lian_add_library name root)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "FOLDER;EXCEPT" LIBRARIES)
    cmake_path(APPEND CMAKE_CURRENT_SOURCE_DIR "${arg_FOLDER}" "" OUTPUT_VARIABLE folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
        ${folder}*.cpp ${folder}*.h)
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
    endif()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/${root})
    target_link_libraries(${name} PUBLIC ${arg_LIBRARIES})
    lian_group_by_folder(${name})
endfunction()

# lian_add_engine_library(name LIBRARIES ...): plain C++, included as "folder/File.h".
function(lian_add_engine_library name)
    lian_add_library(${name} engine ${ARGN})
endfunction()

# lian_add_app_library(name [FOLDER f] [EXCEPT regex] LIBRARIES ...): the same, with Qt.
function(lian_add_app_library name)
    lian_add_library(${name} app ${ARGN} Qt6::Core)
    lian_use_qt(${name} app -O2)
endfunction()

# lian_add_program(name FOLDER f LIBRARIES ...): f/main.cpp, and for it and the tests the library
# lian_f, of the folder's other files.
function(lian_add_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" FOLDER "")
    lian_add_app_library(lian_${arg_FOLDER} EXCEPT /main.cpp ${ARGN})
    add_executable(${name} ${arg_FOLDER}/main.cpp)
    target_link_libraries(${name} PRIVATE lian_${arg_FOLDER})
    lian_use_qt(${name} app -O2)
endfunction()

# What `./run test` has no use for: the benchmarks, and code that is compiled only to be checked.
add_custom_target(extras)
