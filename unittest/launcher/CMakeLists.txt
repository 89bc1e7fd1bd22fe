welkin_tests(launcher welkin::testserver welkin::sqlite)
