welkin_benchmarks(formspec welkin::formspec fmt::fmt)
target_sources(bench_formspec PRIVATE ${PROJECT_SOURCE_DIR}/unittest/formspec/desk.cpp)
target_include_directories(bench_formspec PRIVATE ${PROJECT_SOURCE_DIR}/unittest)
