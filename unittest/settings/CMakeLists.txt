welkin_tests(settings welkin::settings SDL2::SDL2)
