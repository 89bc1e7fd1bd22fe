welkin_benchmarks(hud welkin::hud welkin::portrait welkin::testworld)
