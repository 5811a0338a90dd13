# Each layer links only to those listed before it.
foreach(folder base text records gomocup storage players play study net profile models views ui
        programs)
    add_subdirectory(${folder})
endforeach()
