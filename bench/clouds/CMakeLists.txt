welkin_benchmarks(clouds welkin::clouds)
