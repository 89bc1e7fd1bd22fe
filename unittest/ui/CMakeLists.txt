welkin_tests(ui welkin::ui SDL2::SDL2)
