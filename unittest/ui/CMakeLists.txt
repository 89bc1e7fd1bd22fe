welkin_tests(ui welkin::app welkin::ui SDL2::SDL2)
