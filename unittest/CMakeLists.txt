find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Test code is quicker to run unoptimised than to optimise.
add_compile_options(-O0)

# welkin_tests(name libraries...) makes the program test_<name> from the sources in the calling folder.
function(welkin_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE ${ARGN} welkin::support GTest::gmock_main)
    # No test plays through the real speakers.
    gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 180 ENVIRONMENT ALSOFT_DRIVERS=none)
endfunction()

welkin_add_modules(.)
