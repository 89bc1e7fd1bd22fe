welkin_tests(particles welkin::particles welkin::testworld)
