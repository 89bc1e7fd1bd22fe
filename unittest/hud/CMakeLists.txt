welkin_tests(hud welkin::hud welkin::portrait welkin::testworld)
