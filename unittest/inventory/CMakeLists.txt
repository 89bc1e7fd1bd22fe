welkin_tests(inventory welkin::world)
