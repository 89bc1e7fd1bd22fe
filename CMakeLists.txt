cmake_minimum_required(VERSION 3.25)
project(welkin VERSION 0.2.0 LANGUAGES CXX)

option(WELKIN_TESTS "Build the tests and benchmarks" ON)
option(WELKIN_WERROR "Treat compiler warnings as errors" OFF)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

welkin_add_modules(lib)
welkin_add_modules(src)
welkin_ship_data(builtin client games)

if(WELKIN_TESTS)
    enable_testing()
    add_subdirectory(unittest)
    add_subdirectory(bench)
endif()
