welkin_tests(session welkin::game welkin::launcher)
add_dependencies(test_session welkin)
target_compile_definitions(test_session PRIVATE WELKIN_CMAKE="${CMAKE_COMMAND}")
