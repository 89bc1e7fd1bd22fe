welkin_benchmarks(clouds welkin::platform welkin::render)
