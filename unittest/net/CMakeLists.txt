welkin_tests(net welkin::net)
