welkin_tests(preview welkin::preview SDL2::SDL2)
add_dependencies(test_preview welkin)
