welkin_benchmarks(world welkin::testworld)
