welkin_benchmarks(distant welkin::game welkin::testworld)
