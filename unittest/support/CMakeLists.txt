welkin_library(support PUBLIC welkin::media welkin::platform GTest::gmock rapidcheck fmt::fmt)
target_compile_definitions(welkin_support PRIVATE WELKIN_UNITTEST_DIR="${CMAKE_SOURCE_DIR}/unittest")
