welkin_benchmarks(mesh welkin::testworld)
