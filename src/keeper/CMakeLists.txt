add_executable(welkin-keeper main.cpp)
target_include_directories(welkin-keeper PRIVATE ..)

add_library(welkin-clock MODULE clock.cpp)
target_include_directories(welkin-clock PRIVATE ..)
target_link_libraries(welkin-clock PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(welkin-clock PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
add_dependencies(welkin-keeper welkin-clock)

install(TARGETS welkin-keeper welkin-clock DESTINATION ${WELKIN_INSTALL_DIR})
