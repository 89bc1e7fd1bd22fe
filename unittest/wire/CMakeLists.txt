welkin_tests(wire welkin::wire)
