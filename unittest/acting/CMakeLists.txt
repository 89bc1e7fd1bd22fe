welkin_tests(acting welkin::testserver welkin::testworld)
