welkin_tests(session welkin::app SDL2::SDL2)
add_dependencies(test_session welkin)
target_compile_definitions(test_session PRIVATE WELKIN_CMAKE="${CMAKE_COMMAND}")
