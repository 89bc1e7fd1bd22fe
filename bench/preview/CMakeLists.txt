welkin_benchmarks(preview welkin::preview)
add_dependencies(bench_preview welkin)
target_include_directories(bench_preview PRIVATE ${PROJECT_SOURCE_DIR}/unittest)
