find_program(LUAJIT luajit REQUIRED)

file(GLOB scripts CONFIGURE_DEPENDS *_test.lua)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME Mod.${name} COMMAND ${LUAJIT} unittest/mod/support/run.lua ${script}
             WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
    set_tests_properties(Mod.${name} PROPERTIES TIMEOUT 180)
endforeach()
