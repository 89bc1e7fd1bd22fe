welkin_tests(light welkin::game welkin::structure)
