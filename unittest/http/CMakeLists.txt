welkin_tests(http welkin::http welkin::testhttp)
