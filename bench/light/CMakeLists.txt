welkin_benchmarks(light welkin::world)
