welkin_tests(forms welkin::testserver)
