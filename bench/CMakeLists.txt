find_package(benchmark REQUIRED)

# welkin_benchmarks(name libraries...) makes the program bench_<name> from the sources in the calling folder.
function(welkin_benchmarks name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(bench_${name} ${sources})
    target_link_libraries(bench_${name} PRIVATE ${ARGN} benchmark::benchmark_main)
endfunction()

welkin_add_modules(.)
