welkin_tests(ui welkin::testserver welkin::ui SDL2::SDL2)
