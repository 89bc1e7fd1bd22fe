welkin_tests(skyscape welkin::skyscape welkin::scripting spdlog::spdlog)
add_dependencies(test_skyscape welkin-import)
