welkin_tests(structure welkin::app welkin::structure)
