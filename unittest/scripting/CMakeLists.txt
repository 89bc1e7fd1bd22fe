welkin_tests(scripting welkin::scripting)
