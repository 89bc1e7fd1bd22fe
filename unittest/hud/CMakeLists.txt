welkin_tests(hud welkin::hud welkin::testserver welkin::testworld welkin::ui)
