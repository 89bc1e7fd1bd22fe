welkin_tests(formspec welkin::formspec)
