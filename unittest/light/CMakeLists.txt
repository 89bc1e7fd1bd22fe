welkin_tests(light welkin::game)
