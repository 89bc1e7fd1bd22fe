welkin_benchmarks(sound welkin::audio welkin::testsound)
