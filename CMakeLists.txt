cmake_minimum_required(VERSION 3.22)

project(Lian
    VERSION 1.0.0
    DESCRIPTION "Link and Gomoku, two classic board games"
    LANGUAGES CXX)
if(WIN32)
    enable_language(RC)
endif()

option(LIAN_WERROR "Treat compiler warnings as errors" OFF)
option(LIAN_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder's files as one, in less than half the time" ON)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(LIAN_FUZZ "Build the fuzzer of the record parsers, which needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets LinguistTools)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Pulse REQUIRED IMPORTED_TARGET libpulse-simple)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
else()
    find_package(Qt6 REQUIRED COMPONENTS Multimedia)
endif()
find_package(OpenSSL 3.0 REQUIRED COMPONENTS Crypto) # Qt cannot make a certificate.
find_package(Threads REQUIRED)

include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME desktop)
include(cmake/Targets.cmake)

add_subdirectory(engine)
add_subdirectory(app)
add_subdirectory(resources/generate)
add_subdirectory(translations)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
