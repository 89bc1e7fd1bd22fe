welkin_benchmarks(session welkin::testserver spdlog::spdlog)
