welkin_tests(download welkin::testhttp welkin::testserver)
