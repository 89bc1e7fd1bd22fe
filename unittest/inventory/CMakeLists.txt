welkin_tests(inventory welkin::testserver)
