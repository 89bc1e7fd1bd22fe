welkin_benchmarks(sky welkin::skyscape welkin::scripting fmt::fmt)
