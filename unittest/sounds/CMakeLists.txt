welkin_tests(sounds welkin::testserver welkin::testsound)
