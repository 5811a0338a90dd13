lian_add_app_library(lian_ui EXCEPT "(Pulse|Qt)Speaker|PortalScheme"
    LIBRARIES lian_profile lian_views)
# The time goes into Qt and the views, so more would only slow the build.
target_compile_options(lian_ui PRIVATE $<${optimising_gcc}:-O1>)

if(TARGET PkgConfig::Pulse)
    target_sources(lian_ui PRIVATE sound/PulseSpeaker.cpp)
    # Without its -D_REENTRANT, which the precompiled header was not made with.
    set_property(TARGET PkgConfig::Pulse PROPERTY INTERFACE_COMPILE_OPTIONS)
    target_link_libraries(lian_ui PRIVATE PkgConfig::Pulse)

    # Not linked, but compiled by the checks, so that it keeps up with the code.
    if(BUILD_TESTING AND TARGET Qt6::Multimedia)
        add_library(qt_speaker OBJECT EXCLUDE_FROM_ALL sound/QtSpeaker.cpp)
        target_link_libraries(qt_speaker PRIVATE lian_base Qt6::Multimedia)
        add_dependencies(extras qt_speaker)
    endif()
else()
    target_sources(lian_ui PRIVATE sound/QtSpeaker.cpp)
    target_link_libraries(lian_ui PRIVATE Qt6::Multimedia)
endif()

find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
if(Qt6_VERSION VERSION_LESS 6.5 AND TARGET Qt6::DBus AND UNIX AND NOT APPLE)
    target_sources(lian_ui PRIVATE kit/look/PortalScheme.cpp kit/look/PortalScheme.h)
    target_compile_definitions(lian_ui PRIVATE LIAN_ASKS_PORTAL)
    target_link_libraries(lian_ui PRIVATE Qt6::DBus)
endif()

file(GLOB sounds CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sounds/*.wav)
qt_add_resources(lian_ui sounds PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${sounds})
