welkin_tests(menu welkin::testserver welkin::testhttp)
