welkin_benchmarks(hud welkin::hud welkin::testworld welkin::ui)
