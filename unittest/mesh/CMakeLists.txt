welkin_tests(mesh welkin::testworld)
