welkin_tests(structure welkin::structure)
