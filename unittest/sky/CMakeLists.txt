welkin_tests(sky welkin::sky welkin::scripting)
