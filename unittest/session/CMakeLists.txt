welkin_tests(session welkin::recording welkin::testserver)
add_dependencies(test_session welkin)
target_compile_definitions(test_session PRIVATE WELKIN_CMAKE="${CMAKE_COMMAND}")
