welkin_tests(avatar welkin::game welkin::testserver welkin::testworld)
