welkin_benchmarks(entities welkin::entities welkin::testworld)
