welkin_tests(world welkin::testworld)
