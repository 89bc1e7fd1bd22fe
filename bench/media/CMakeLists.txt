welkin_benchmarks(media welkin::media welkin::platform fmt::fmt)
add_dependencies(bench_media welkin-import)
