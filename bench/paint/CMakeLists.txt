welkin_benchmarks(paint welkin::platform welkin::render welkin::text)
