welkin_tests(distant welkin::game welkin::testworld)
