welkin_tests(evening welkin::testserver welkin::ui)
