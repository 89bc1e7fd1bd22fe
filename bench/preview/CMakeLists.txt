welkin_benchmarks(preview welkin::preview)
add_dependencies(bench_preview welkin)
