welkin_tests(entities welkin::entities welkin::testworld)
