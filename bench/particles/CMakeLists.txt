welkin_benchmarks(particles welkin::particles welkin::testworld)
