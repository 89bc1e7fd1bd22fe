welkin_tests(game welkin::game welkin::testworld)
