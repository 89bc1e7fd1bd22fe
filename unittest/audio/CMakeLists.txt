welkin_tests(audio welkin::audio welkin::testsound)
