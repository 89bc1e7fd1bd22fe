# Programs find their data beside themselves, in the build folder and once installed.
set(WELKIN_INSTALL_DIR lib/welkin)

# Adds every folder under `parent` that has a CMakeLists.txt.
function(welkin_add_modules parent)
    file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# welkin_library(name [PUBLIC libraries...] [PRIVATE libraries...] [EXCLUDE regex])
# Makes welkin::name from the sources in and below the calling folder. Its headers are included as "name/file.h".
function(welkin_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" EXCLUDE "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    if(arg_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
    endif()
    add_library(welkin_${name} STATIC ${sources})
    add_library(welkin::${name} ALIAS welkin_${name})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH root)
    target_include_directories(welkin_${name} PUBLIC ${root})
    target_link_libraries(welkin_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Puts data folders beside the programs.
function(welkin_ship_data)
    foreach(folder IN LISTS ARGN)
        file(CREATE_LINK ${CMAKE_SOURCE_DIR}/${folder} ${CMAKE_BINARY_DIR}/${folder} SYMBOLIC)
        install(DIRECTORY ${folder} DESTINATION ${WELKIN_INSTALL_DIR})
    endforeach()
endfunction()
