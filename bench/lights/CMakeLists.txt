welkin_benchmarks(lights welkin::lights welkin::testworld)
